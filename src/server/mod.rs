//! The page and its JSON calls, served on the loopback address.
//!
//! The server keeps nothing in memory between requests. A game comes with each call, and
//! everything else is in the store.

mod browser;
mod calls;
mod crowd;
mod documents;
mod error;
mod guard;
mod page;
mod request;

use std::{
    io::{self, Write},
    net::Ipv4Addr,
    sync::Arc,
};

use axum::{
    Router, middleware,
    routing::{get, post},
    serve::ListenerExt,
};
use thiserror::Error;
use tokio::net::TcpListener;

use crate::{
    signals,
    store::{self, Store},
};
use error::ServerError;

/// A fixed port lets links and bookmarks outlive a restart.
const DEFAULT_PORT: u16 = 1983;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// `None` for the usual port, and 0 for any. A free one stands in for one that is busy.
    pub port: Option<u16>,
    /// Whether to open the page in a browser.
    pub open: bool,
}

/// Why the server could not run.
#[derive(Debug, Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("cannot serve the page: {0}")]
    Network(#[from] io::Error),
}

/// Prints the page's URL as the first line of standard output, then serves until the process ends.
pub(crate) fn serve(options: Options) -> Result<(), Error> {
    let store = Arc::new(Store::open_default()?);
    let open_store = Arc::clone(&store);
    signals::on_stop(move |end| open_store.close(end))?;
    // One thread is enough for the sockets, since all other work goes to blocking threads.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = listen(options.port.unwrap_or(DEFAULT_PORT)).await?;
        let url = format!("http://{}/", listener.local_addr()?);
        // The page is still wanted when nobody reads the output.
        let _ = writeln!(io::stdout(), "{url}");
        if options.open {
            browser::open(url);
        }
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        Ok(axum::serve(listener, routes(store)).await?)
    })
}

async fn listen(port: u16) -> io::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match bind(port).await {
        Err(cause) if port != 0 => {
            let _ = writeln!(io::stderr(), "Port {port}: {cause}. Using a free one.");
            bind(0).await
        }
        outcome => outcome,
    }
}

fn routes(store: Arc<Store>) -> Router {
    let document = get(documents::get)
        .put(documents::put)
        .delete(documents::delete);
    Router::new()
        .route("/api/call/{name}", post(calls::call))
        .route("/api/profile/{name}", post(calls::profile))
        .route("/api/game", post(calls::game))
        .route("/api/shelf/{shelf}", get(documents::list))
        .route("/api/shelf/{shelf}/{key}", document)
        .method_not_allowed_fallback(async || ServerError::Method)
        .fallback(page::file)
        .layer(middleware::from_fn(error::inline_on_request))
        .layer(middleware::from_fn(guard::protect))
        .with_state(store)
}
