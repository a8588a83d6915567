//! Storage in the browser's `localStorage`, which may be blocked or full.

use super::{Browser, host, io_error};
use crate::app::platform::Storage;
use bevy::tasks::BoxedFuture;
use std::io;

impl Storage for Browser {
    fn read<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move { Ok(host::read_stored(name).map_err(io_error)?.unwrap_or_default().into()) })
    }

    fn write<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        Box::pin(async move { host::write_stored(name, &String::from_utf8_lossy(&bytes)).map_err(io_error) })
    }

    fn set_aside<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<String>> {
        Box::pin(async move {
            let taken = host::stored_names().map_err(io_error)?;
            let mut places = (1..).map(|number| format!("damaged-{number}-{name}"));
            let place = places.find(|place| !taken.contains(place)).unwrap_or_default();
            self.write(&place, self.read(name).await?).await?;
            host::remove_stored(name).map_err(io_error)?;
            Ok(place)
        })
    }

    fn list<'a>(&'a self, group: &'a str) -> BoxedFuture<'a, Vec<String>> {
        Box::pin(async move {
            let mut names = host::stored_names().unwrap_or_default();
            names.retain(|name| name.starts_with(&format!("{group}/")));
            names.sort();
            names
        })
    }

    fn claim<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, bool> {
        Box::pin(async move { host::claim(name).await.is_truthy() })
    }

    fn remove<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, ()> {
        Box::pin(async move { _ = host::remove_stored(name) })
    }
}
