//! Tells the readers when a pipe or a terminal has gone quiet.
//!
//! A position is often known to be whole only from the line after it. A program that writes one and
//! waits for the answer would wait for ever, so a pause settles it too.

use std::{
    io::{self, Cursor, ErrorKind, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

/// Longer than a busy machine keeps a writer waiting, and short enough for a person.
const PAUSE: Duration = Duration::from_millis(300);
const CHUNK: usize = 64 << 10;

/// Reads as its source does, but fails once with [`ErrorKind::Interrupted`] at each pause.
pub(super) struct WithPauses {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    /// Whether nothing has come since the last pause, or the start.
    quiet: bool,
}

impl WithPauses {
    pub fn new(mut source: impl Read + Send + 'static) -> Self {
        let (send, chunks) = mpsc::sync_channel(1);
        // The source may block for ever, so nobody waits for this thread.
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK];
            loop {
                let chunk = match source.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                if send.send(chunk).is_err() {
                    return;
                }
            }
        });
        Self {
            chunks,
            chunk: Cursor::default(),
            quiet: true,
        }
    }
}

impl Read for WithPauses {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let wait = if self.quiet { Duration::MAX } else { PAUSE };
            match self.chunks.recv_timeout(wait) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    self.quiet = true;
                    return Err(ErrorKind::Interrupted.into());
                }
            }
            self.quiet = false;
        }
        self.chunk.read(buffer)
    }
}
