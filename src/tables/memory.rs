//! Where a table's bytes lie.

use std::ops::Deref;

/// Bytes that begin on a cache line, wherever they are kept.
pub(crate) type Memory = Box<dyn Deref<Target = [u8]> + Send + Sync>;

/// A vector with room to spare, so that the bytes in use begin on a cache line.
struct Aligned {
    buffer: Vec<u8>,
    skip: usize,
}

impl Deref for Aligned {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[self.skip..]
    }
}

/// So many bytes, zeroed and then filled. `None` if there is no memory for them.
pub(crate) fn on_heap(bytes: usize, fill: impl FnOnce(&mut [u8])) -> Option<Memory> {
    const CACHE_LINE: usize = 64;
    let mut buffer: Vec<u8> = Vec::new();
    buffer.try_reserve_exact(bytes + CACHE_LINE).ok()?;
    let skip = buffer.as_ptr().addr().wrapping_neg() % CACHE_LINE;
    buffer.resize(skip + bytes, 0);
    fill(&mut buffer[skip..]);
    Some(Box::new(Aligned { buffer, skip }))
}
