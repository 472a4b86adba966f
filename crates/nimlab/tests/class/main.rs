//! The real class server, as a process of its own with a real database.
#![cfg(unix)]

mod access;
mod accidents;
mod backups;
mod damage;
mod deleting;
mod durability;
mod files;
mod learning;
mod presence;
mod server;
mod storage;
