//! The clock that searches read.

#[cfg(not(site))]
pub(crate) use web_time::Instant;

#[cfg(site)]
pub(crate) use self::worker::Instant;

/// The static site's module needs no generated glue, so its worker lends it the time.
#[cfg(site)]
mod worker {
    use std::time::Duration;

    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Instant(Duration);

    impl Instant {
        pub fn now() -> Self {
            Self(Duration::from_secs_f64(milliseconds() / 1000.0))
        }

        pub fn elapsed(&self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }
    }
}
