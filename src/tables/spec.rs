//! What a table is, and how to make it.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

type Fill = dyn Fn(&mut [u8], &BuildProgress) + Send + Sync;

/// Says what a table is, and how to make it.
#[derive(Clone)]
pub(crate) struct TableSpec {
    /// Fit for a file's name, beginning with the puzzle's, and with every parameter that
    /// the bytes depend on. It has only lower-case letters, digits and hyphens, which every file
    /// system takes and tells apart.
    pub name: String,
    pub bytes: usize,
    fill: Arc<Fill>,
}

impl TableSpec {
    /// `fill` is given zeroed bytes that begin on a cache line. It may use rayon. `version` is
    /// raised whenever the same parameters come to give other bytes.
    pub fn new(
        name: impl Into<String>,
        version: u32,
        bytes: usize,
        fill: impl Fn(&mut [u8], &BuildProgress) + Send + Sync + 'static,
    ) -> Self {
        let name = format!("{}-v{version}", name.into());
        let is_safe = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        debug_assert!(name.bytes().all(is_safe), "{name} is no name for a file");
        Self {
            name,
            bytes,
            fill: Arc::new(fill),
        }
    }

    pub fn fill(&self, bytes: &mut [u8], progress: &BuildProgress) {
        progress.advance(0.0);
        (self.fill)(bytes, progress);
    }
}

#[cfg(all(test, feature = "disk-cache"))]
impl TableSpec {
    /// A line for a snapshot: the name, the size, and the CRC-32 that ends the table's file.
    pub fn checksum_line(&self, table: &[u8]) -> String {
        let checksum = crc32fast::hash(table);
        format!("{} {} {checksum:08x}\n", self.name, table.len())
    }

    /// The same from a new build, which is freed at once.
    pub fn build_checksum_line(&self) -> String {
        let fill = |bytes: &mut [u8]| self.fill(bytes, &BuildProgress::default());
        self.checksum_line(&super::on_heap(self.bytes, fill).expect("there is memory"))
    }
}

/// Takes a builder's reports of its progress.
#[derive(Debug, Default)]
pub(crate) struct BuildProgress {
    /// One more than the thousandths done; 0 until the build begins.
    steps: AtomicU32,
}

impl BuildProgress {
    /// `done` runs from 0 to 1.
    pub fn advance(&self, done: f32) {
        self.steps.fetch_max(1 + (done * 1000.0) as u32, Relaxed);
    }

    /// How far the build has come, once it has begun.
    pub fn done(&self) -> Option<f32> {
        let thousandths = self.steps.load(Relaxed).checked_sub(1)?;
        Some(thousandths.min(1000) as f32 / 1000.0)
    }
}
