//! `picture`: photos become pictures, and pictures become pages that play by themselves.

use std::{
    fmt::Display,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;
use same_file::is_same_file;

use super::{CliError, Exit, printing::remark};
use crate::{
    picture::{self, Colours, Conversion, Crop, Dither, Likeness, Picture},
    puzzle::Size,
};

const EXAMPLES: &str = "\
Examples:
  unscramble picture convert photo.jpg --out picture.png
  unscramble picture convert photo.jpg --crop 900,400,1500 --size 64 --out picture.png
  unscramble picture export picture.png --out puzzle.html
  unscramble picture menu holiday/ --size 128 --colours full --out menu.html";

const MAX_MEGABYTES: u64 = 300;

/// Turn photos into pictures for Pixelated Puzzle, and into pages that play with no server
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Turn a PNG, JPEG, BMP, GIF or WebP image into a picture
    Convert {
        /// The image, of up to 120 megapixels
        photo: PathBuf,
        /// Where to write the picture
        #[arg(long, value_name = "PICTURE.png")]
        out: PathBuf,
        #[command(flatten)]
        options: Options,
    },
    /// Write one page that plays a picture
    Export {
        /// A picture, a photo, or a name from the gallery such as owl
        picture: PathBuf,
        #[command(flatten)]
        page: Page,
    },
    /// Write one page with a menu of a folder's pictures and photos, up to 1000
    Menu {
        /// The folder. Those inside it are skipped
        folder: PathBuf,
        #[command(flatten)]
        page: Page,
    },
}

#[derive(clap::Args)]
struct Page {
    /// Where to write the page
    #[arg(long, value_name = "PAGE.html")]
    out: PathBuf,
    /// The page's title [default: the input's name]
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(Default, PartialEq, clap::Args)]
struct Options {
    /// Pixels on a side, from 8 to 256 [default: 32]
    #[arg(long, value_name = "PIXELS", value_parser = side)]
    size: Option<u32>,
    /// How many colours [default: four]
    #[arg(long, alias = "colors", ignore_case = true)]
    colours: Option<Colours>,
    /// How four colours stand in for the rest [default: soft, but none for pixel art]
    #[arg(long, ignore_case = true)]
    dither: Option<Dither>,
    /// The square to keep, in pixels from the upright photo's top left [default: the middle]
    #[arg(long, value_name = "X,Y,SIDE", value_parser = crop)]
    crop: Option<Crop>,
}

fn side(text: &str) -> Result<u32, String> {
    let square = text.split_once(['x', 'X', '×']).filter(|(a, b)| a == b);
    let side = square.map_or(text, |(side, _)| side).parse();
    let side = side.map_err(|_| "a picture is square: write its side, such as 64")?;
    picture::check_side(side).map_err(|fault| fault.to_string())?;
    Ok(side)
}

fn crop(text: &str) -> Result<Crop, &'static str> {
    let numbers: Result<Vec<u32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, side]) => Ok(Crop { x, y, side }),
        _ => Err("write three whole numbers, such as 900,400,1500"),
    }
}

impl Options {
    fn conversion(&self) -> Conversion {
        let usual = Conversion::default();
        Conversion {
            side: self.size.unwrap_or(usual.side),
            colours: self.colours.unwrap_or(usual.colours),
            dither: self.dither,
            crop: self.crop,
        }
    }

    /// For a page: a picture stays as it is unless an option asks for something else.
    fn adopt(&self, file: &[u8]) -> Result<Picture, String> {
        let picture = match *self == Self::default() {
            true => picture::adopt(file),
            false => picture::convert(file, self.conversion()),
        };
        picture.map_err(|fault| fault.to_string())
    }
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    match arguments.task {
        Task::Convert {
            photo,
            out,
            options,
        } => convert(&photo, &out, &options),
        Task::Export { picture, page } => export(&picture, page),
        Task::Menu { folder, page } => menu(&folder, page),
    }?;
    Ok(Exit::Success)
}

fn convert(photo: &Path, out: &Path, options: &Options) -> Result<(), CliError> {
    check_out(out, &["png"], [photo])?;
    let file = read(photo).map_err(cannot("read", photo))?;
    let picture =
        picture::convert(&file, options.conversion()).map_err(cannot("convert", photo))?;
    fs::write(out, picture.to_png()).map_err(cannot("write", out))?;
    point_out_likenesses(&picture);
    Ok(())
}

fn point_out_likenesses(picture: &Picture) {
    let likenesses = picture.likenesses(Size::new(4, 4));
    for (kind, words) in [
        (Likeness::Identical, "identical to another"),
        (Likeness::Similar, "nearly the same as another"),
        (Likeness::Gap, "like the gap"),
        (Likeness::Tiny, "too small to tell apart"),
    ] {
        let pieces = (1..).zip(&likenesses).filter(|(_, is)| **is == Some(kind));
        let pieces: Vec<String> = pieces.map(|(piece, _)| format!("{piece}")).collect();
        if !pieces.is_empty() {
            let pieces = pieces.join(", ");
            remark(format_args!(
                "Pieces that are {words} on a 4×4 board, and so are numbered in play: {pieces}."
            ));
        }
    }
}

fn export(path: &Path, page: Page) -> Result<(), CliError> {
    check_out(&page.out, &["html", "htm"], [path])?;
    let is_called = |name: &str| path.as_os_str().eq_ignore_ascii_case(name) && !path.is_file();
    let exhibit = picture::gallery().find(|it| is_called(it.name) || is_called(it.title));
    let (title, file) = match exhibit {
        Some(exhibit) => (exhibit.title.into(), exhibit.png.into_owned()),
        None if path.extension().is_none() && !path.exists() => {
            let names: Vec<_> = picture::gallery().map(|exhibit| exhibit.name).collect();
            let why = format!("it is no file, and the gallery has {}", names.join(", "));
            return Err(cannot("read", path)(why));
        }
        None => (title_of(path), read(path).map_err(cannot("read", path))?),
    };
    let picture = page.options.adopt(&file).map_err(cannot("convert", path))?;
    let title = page.title.unwrap_or(title);
    let html = picture::page(&title, &[(title.clone(), picture)]);
    fs::write(&page.out, html).map_err(cannot("write", &page.out))
}

fn menu(folder: &Path, page: Page) -> Result<(), CliError> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(cannot("read", folder))?;
    paths.sort_by_cached_key(|path| (title_of(path).to_lowercase(), path.clone()));
    let images: Vec<&Path> = (paths.iter().map(PathBuf::as_path))
        .filter(|path| open(path).is_ok())
        .collect();
    picture::check_menu(images.len()).map_err(cannot("use", folder))?;
    check_out(&page.out, &["html", "htm"], images)?;
    // The page of an earlier run may lie in the folder.
    paths.retain(|path| !is_same(path, &page.out));

    let bar = ProgressBar::new(paths.len() as u64);
    let mut pictures = Vec::new();
    for path in bar.wrap_iter(paths.iter()) {
        match read(path).and_then(|file| page.options.adopt(&file)) {
            Ok(picture) => pictures.push((title_of(path), picture)),
            Err(why) => bar.suspend(|| remark(format_args!("Skipped {}: {why}.", path.display()))),
        }
    }
    bar.finish_and_clear();
    if pictures.is_empty() {
        return Err(cannot("use", folder)("it holds no picture or photo"));
    }
    let named = folder.canonicalize().unwrap_or_default();
    let name = named.file_name().unwrap_or("Puzzles".as_ref());
    let title = page.title.unwrap_or(name.to_string_lossy().into());
    fs::write(&page.out, picture::page(&title, &pictures)).map_err(cannot("write", &page.out))?;
    let (used, all, out) = (pictures.len(), paths.len(), page.out.display());
    remark(format_args!("Wrote {out}, with {used} of {all} files."));
    Ok(())
}

fn title_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
}

/// Opens a file whose size and first bytes are those of an image, and gives those bytes too.
fn open(path: &Path) -> Result<(File, Vec<u8>), String> {
    let facts = fs::metadata(path).map_err(|error| error.to_string())?;
    if facts.is_dir() {
        return Err("it is a folder".into());
    } else if !facts.is_file() {
        return Err("it is not an ordinary file".into());
    }
    let file = File::open(path).map_err(|error| error.to_string())?;
    let mut head = Vec::new();
    ((&file).take(32).read_to_end(&mut head)).map_err(|error| error.to_string())?;
    picture::format_of(&head).map_err(|fault| fault.to_string())?;
    if facts.len() > MAX_MEGABYTES * 1_000_000 {
        return Err(format!("the file is over the limit of {MAX_MEGABYTES} MB"));
    }
    Ok((file, head))
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, String> {
    let (mut file, mut bytes) = open(path)?;
    (file.read_to_end(&mut bytes)).map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// Refuses, before any work is done, to write over an input or under a misleading name.
fn check_out<'a>(
    out: &Path,
    extensions: &[&str],
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), CliError> {
    let extension = out.extension().unwrap_or_default();
    let folder = out.parent().filter(|folder| *folder != "");
    let why = if inputs.into_iter().any(|input| is_same(input, out)) {
        "it is an input".into()
    } else if !extensions.iter().any(|e| extension.eq_ignore_ascii_case(e)) {
        format!("the name must end in .{}", extensions[0])
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        "its folder does not exist".into()
    } else {
        return Ok(());
    };
    Err(cannot("write", out)(why))
}

fn is_same(one: &Path, other: &Path) -> bool {
    // Opening a named pipe would wait for ever.
    one.is_file() && other.is_file() && is_same_file(one, other).unwrap_or(false)
}

fn cannot<E: Display>(verb: &str, path: &Path) -> impl FnOnce(E) -> CliError {
    move |why| CliError::because(format_args!("cannot {verb} {}: {why}", path.display()))
}
