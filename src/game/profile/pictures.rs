//! The player's own pictures, which are kept by title.

use serde::{Deserialize, Serialize};

use super::{Bucket, Nothing, PICTURES, Profile, merge::numbered};
use crate::game::GameError;

/// A bare title such as `..` would not survive in an address.
const PREFIX: &str = "picture:";

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PictureFile {
    /// In Base64.
    pub png: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TitledPicture {
    pub title: String,
    /// In Base64.
    pub png: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeptPicture {
    /// The title that it got.
    pub title: String,
    /// The key in the trash of the picture that it replaced.
    pub replaced: Option<String>,
}

pub(super) fn title_in(key: &str) -> &str {
    key.strip_prefix(PREFIX).unwrap_or(key)
}

fn key_of(title: &str) -> String {
    format!("{PREFIX}{title}")
}

impl Profile<'_> {
    /// Newest first.
    pub fn pictures(&self) -> Result<Vec<TitledPicture>, GameError> {
        let titled = self.list(PICTURES)?.into_iter().map(|it| TitledPicture {
            title: title_in(&it.key).into(),
            png: it.summary.png,
        });
        Ok(titled.collect())
    }

    /// Keeps a picture under its title. It replaces only the file `opened`, which goes to the trash.
    /// If any other picture has the title, it gets a number.
    pub fn keep_picture(
        &self,
        TitledPicture { title, png }: &TitledPicture,
        opened: Option<&str>,
    ) -> Result<KeptPicture, GameError> {
        let (mut copy, mut replaced) = (1, None);
        let key = loop {
            let key = numbered(Bucket::Pictures, &key_of(title), copy);
            match self.summary(PICTURES, &key)?.map(|file| file.png) {
                Some(there) if there == *png => break key,
                Some(there) if copy > 1 || Some(there.as_str()) != opened => copy += 1,
                _ => {
                    replaced = self.copy_to_trash(Bucket::Pictures, &key, true)?;
                    self.put(
                        PICTURES,
                        &key,
                        &PictureFile { png: png.clone() },
                        &Nothing {},
                    )?;
                    break key;
                }
            }
        };
        let title = title_in(&key).into();
        Ok(KeptPicture { title, replaced })
    }

    pub fn rename_picture(&self, from: &str, to: &str) -> Result<(), GameError> {
        let file = self.summary(PICTURES, &key_of(from))?;
        let file = file.ok_or_else(|| GameError::because("that picture has been deleted"))?;
        if self.revision(Bucket::Pictures, &key_of(to))? != 0 {
            return Err(GameError::because(format!(
                "another picture is called “{to}”"
            )));
        }
        self.put(PICTURES, &key_of(to), &file, &Nothing {})?;
        self.delete(Bucket::Pictures, &key_of(from))
    }

    /// Gives its key in the trash.
    pub fn remove_picture(&self, title: &str) -> Result<Option<String>, GameError> {
        self.remove(Bucket::Pictures, &key_of(title))
    }
}
