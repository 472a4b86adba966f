//! The real class server, as a process of its own with a real database.
#![cfg(unix)]

mod access;
mod durability;
mod server;
mod storage;
