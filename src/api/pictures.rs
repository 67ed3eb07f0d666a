//! The calls about pictures.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Serialize, de::IgnoredAny};

use super::Fault;
use crate::picture;

#[derive(Debug, Serialize)]
pub(super) struct Listed {
    name: &'static str,
    title: &'static str,
    /// The file, in base64.
    png: String,
}

/// Lists the pictures that come with the program.
pub(super) fn gallery(_: IgnoredAny) -> Result<Vec<Listed>, Fault> {
    let listed = picture::gallery().map(|exhibit| Listed {
        name: exhibit.name,
        title: exhibit.title,
        png: BASE64_STANDARD.encode(exhibit.png),
    });
    Ok(listed.collect())
}
