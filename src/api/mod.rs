//! The JSON calls that the page makes.
//!
//! A call of the engine is a function of its request alone. A call of the profile also reads and
//! writes what the player has stored, in one transaction.

mod catalogue;
mod error;
mod pictures;
mod play;
mod positions;
mod printing;
mod profile;
mod rooms;
mod rounds;
#[cfg(feature = "app")]
mod saved_rounds;
mod scanning;
mod times;
#[cfg(test)]
mod typescript;
mod worker;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) use error::ApiError;
#[cfg(feature = "app")]
pub(crate) use saved_rounds::play_and_save;
pub use worker::answer_page;

use crate::{
    game::{
        Answer, Game, Job, Profile, Question, Record, Review, Settings,
        learn::Course,
        profile::{
            Added, Deleted, DraftKind, Home, Imported, KeptDraft, KeptPicture, Listing, NamedSave,
            OwnRoom, RealSolve, RoomList, Slot, Snapshots, TitledPicture,
        },
        read_json,
        rooms::{Place, RoomSketch, Verdict},
        times::Times,
    },
    puzzle::Malformed,
    puzzles::{Kind, cube::scan::Stickers},
    search::Cancel,
};

/// Declares a function that answers calls by name and, for the test that writes the page's types, one
/// that visits their requests and replies. The calls after `untyped` are left out of those types.
macro_rules! calls {
    (
        $(#[$doc:meta])* fn $dispatch:ident($context:ident: $kind:ty), $visit:ident {
            $($name:literal($request:pat = $Q:ty) -> $R:ty = $reply:expr;)*
        }
        untyped { $($other:literal = $handler:expr;)* }
    ) => {
        $(#[$doc])*
        pub(crate) fn $dispatch(name: &str, request: &str, $context: $kind) -> Result<String, ApiError> {
            match name {
                $($name => answer(request, |$request: $Q| -> Result<$R, ApiError> { Ok($reply) }),)*
                $($other => answer(request, $handler),)*
                _ => Err(Malformed::token(name, "is not a call").into()),
            }
        }

        #[cfg(test)]
        fn $visit(types: &mut typescript::Declarations) {
            $(types.call::<$Q, $R>($name);)*
        }
    };
}

calls! {
    /// Answers a call of the engine. Request and reply are JSON. `cancel` ends a search early.
    fn call(cancel: &Cancel), engine_calls {
        "search"(job = Job) -> Answer = job.run(cancel)?;
        "scramble"(game = Game) -> times::RealScramble = times::scramble(game, cancel)?;
        "inspect"(draft = positions::Draft) -> positions::Inspection = positions::inspect(draft)?;
        "swap"(request = positions::SwapRequest) -> positions::SwapReply = positions::swap(request)?;
        "worksheet"(request = printing::WorksheetRequest) -> String = printing::worksheet(request, cancel)?;

        "gallery"(_ = catalogue::Any) -> Vec<pictures::Listed> = pictures::gallery();
        "photo"(request = pictures::PhotoRequest) -> pictures::PhotoCopy = pictures::photo(request)?;
        "convert"(request = pictures::ConvertRequest) -> pictures::Png = pictures::convert(request)?;
        "study"(request = pictures::StudyRequest) -> pictures::Study = pictures::study(request)?;
        "page"(request = pictures::PageRequest) -> String = pictures::page(request)?;

        "sight"(request = scanning::SightRequest) -> Option<scanning::Sight> = scanning::sight(request)?;
        "scan"(faces = [Stickers; 6]) -> scanning::ScanReply = scanning::scan(&faces);
        "mendCube"(facelets = String) -> Vec<scanning::CubeMend> = scanning::mend(&facelets)?;

        "reach"(request = rooms::ReachRequest) -> Vec<usize> = rooms::reach(request)?;
        "sketch"(text = String) -> RoomSketch = RoomSketch::read(&text)?;
        "judgeSketch"(text = String) -> Verdict = Verdict::of(&text, None)?;
        "solveSketch"(text = String) -> Verdict = Verdict::of(&text, Some(cancel))?;
        "writeRoom"(request = rooms::KeepRoom) -> String = rooms::write(&request.room()?);

        "catalogue"(_ = catalogue::Any) -> Vec<catalogue::PuzzleListing> = catalogue::catalogue();
    }
    // The first release offered these. Programs may use them; the page does not.
    untyped {
        "play" = rounds::play;
        "advise" = |question: Question| Ok(question.answer(cancel)?);
        "review" = |game: Game| Ok(Review::of(game, cancel)?);
        "rescue" = |game| rounds::rescue(game, cancel);
        "rooms" = rooms::rooms;
    }
}

calls! {
    /// Answers a call of the profile. Request and reply are JSON.
    fn call_profile(player: &Profile<'_>), profile_calls {
        "open"(request = play::OpenRequest) -> play::PlayReply = play::open(player, request)?;
        "obey"(request = play::ObeyRequest) -> play::PlayReply = play::obey(player, request)?;
        "keepClock"(it = play::ClockReading) -> () = player.keep_clock(&it.slot, it.round, it.millis)?;

        "home"(local_millis = i64) -> Home = player.home(local_millis)?;
        "thumbnail"(id = String) -> Option<String> = player.thumbnail(&id)?;
        "results"(_ = catalogue::Any) -> Vec<Record> = player.results()?;
        "presetResults"(puzzle = Kind) -> Vec<Option<Record>> = profile::preset_results(player, puzzle)?;
        "course"(request = profile::CourseRequest) -> Course = profile::course(player, request)?;
        "settings"(_ = catalogue::Any) -> Settings = Settings::load(player)?;
        "setSetting"(it = profile::SetSetting) -> () = player.set_setting(&it.name, &it.value)?;

        "times"(it = times::TimesRequest) -> Times = player.times(it.puzzle, &it.list)?;
        "timesBeside"(game = Game) -> Times = times::beside(player, game)?;
        "enterRealSolve"(solve = RealSolve) -> Times = player.enter_real_solve(solve)?;
        "setPenalty"(it = times::SetPenalty) -> () = player.set_penalty(&it.key, it.penalty)?;
        "exportTimes"(it = times::TimesRequest) -> String = player.export_times(it.puzzle, &it.list)?;

        "saves"(puzzle = Kind) -> Vec<NamedSave> = player.saves(puzzle)?;
        "saveAs"(it = profile::SaveAs) -> NamedSave = profile::save_as(player, it)?;
        "savedGame"(key = String) -> Game = player.saved_game(&key)?;
        "backup"(_ = catalogue::Any) -> String = player.backup()?.to_text();
        "import"(file = profile::NamedFile) -> Imported = profile::import(player, file)?;

        "remove"(it = profile::Removal) -> Option<String> = player.remove(it.bucket, &it.key)?;
        "trash"(_ = catalogue::Any) -> Vec<Listing<Deleted>> = player.trash()?;
        "revert"(key = String) -> () = player.revert(&key)?;
        "recover"(key = String) -> () = player.recover(&key)?;

        "drafts"(kind = DraftKind) -> Vec<KeptDraft> = player.drafts(kind)?;
        "keepDraft"(it = profile::KeepDraft) -> Slot = player.keep_draft(it.slot.as_ref(), &it.draft)?;
        "finishDraft"(slot = Slot) -> () = player.finish_draft(&slot)?;

        "pictures"(_ = catalogue::Any) -> Vec<TitledPicture> = player.pictures()?;
        "keepPicture"(it = profile::KeepPicture) -> KeptPicture =
            player.keep_picture(&it.picture, it.opened.as_deref())?;
        "renamePicture"(it = profile::Renaming) -> () = player.rename_picture(&it.from, &it.to)?;
        "removePicture"(title = String) -> Option<String> = player.remove_picture(&title)?;

        "roomList"(request = rooms::ListRequest) -> RoomList = rooms::list(player, request)?;
        "roomInPlay"(game = Game) -> rooms::InPlay = rooms::in_play(player, game)?;
        "snapshots"(game = Game) -> Snapshots = rooms::snapshots(player, game)?;
        "addRooms"(file = profile::NamedFile) -> Added = player.add_rooms(file.stem(), &bytes(&file.file)?)?;
        "exportRooms"(key = String) -> String = player.export_rooms(&key)?;
        "ownRoom"(it = OwnRoom) -> Option<(OwnRoom, Place)> = player.own_room(&it.position, &it.title)?;
        "keepRoom"(it = rooms::KeepRoom) -> (OwnRoom, Place) = player.keep_room(it.room()?, it.opened.as_ref())?;
        "removeRoom"(room = OwnRoom) -> Option<String> = player.remove_room(&room)?;
    }
    untyped {}
}

/// Whether a call of the engine searches, and so may take long.
#[cfg(feature = "app")]
pub(crate) fn searches(name: &str) -> bool {
    matches!(
        name,
        "search" | "scramble" | "worksheet" | "solveSketch" | "advise" | "review" | "rescue"
    )
}

pub(crate) fn answer<Q: DeserializeOwned, R: Serialize>(
    request: &str,
    handler: impl FnOnce(Q) -> Result<R, ApiError>,
) -> Result<String, ApiError> {
    let reply = handler(read_json(request)?)?;
    Ok(serde_json::to_string(&reply)?)
}

/// Files travel in Base64.
fn bytes(base64: &str) -> Result<Vec<u8>, Malformed> {
    BASE64_STANDARD
        .decode(base64)
        .map_err(|error| Malformed::new(format!("the file is not in Base64: {error}")))
}
