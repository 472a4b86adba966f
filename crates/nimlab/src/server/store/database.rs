//! The file that this server writes, and whether it is still where the next start will look.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;

use super::{
    StoreError, copy,
    files::{self, Identity, LOG, LOG_INDEX, Lock, SUCCESSOR},
    log::{BRIEFLY, Head, Log, PATIENTLY},
    reader::Reader,
    tables,
};
use crate::server::Stop;

pub struct Database {
    pub reader: Reader,
    log: Log,
    /// The file and its log.
    places: [(PathBuf, Option<Identity>); 2],
    _lock: Lock,
}

impl Database {
    /// Opens or makes it. `on_upgrade` is called before an older version is rewritten.
    pub fn open(file: &Path, stop: &Stop, on_upgrade: impl FnOnce()) -> Result<Self, StoreError> {
        let name = files::resolve(file)?;
        let (lock, log_name) = (Lock::take(&name)?, files::beside(&name, LOG));
        files::unless_absent(fs::remove_file(files::beside(&name, SUCCESSOR)))?;
        if !name.exists() && !files::has_content(&log_name) {
            files::private().open(&name)?;
        }
        let mut reader = Reader::open(&name)?;
        match reader.version {
            0 => tables::create(&reader.connection)?,
            1..tables::VERSION => {
                on_upgrade();
                copy::upgrade(reader, &name, stop)?;
                reader = Reader::open(&name)?;
            }
            _ => {}
        }
        reader.version = tables::VERSION;

        let connection = &reader.connection;
        connection.set_prepared_statement_cache_capacity(super::MOST_STATEMENTS);
        connection.pragma_update(None, "journal_mode", "wal")?;
        // With less than a full sync, a power cut could take back a move that was shown.
        connection.execute_batch(
            "PRAGMA synchronous = full; PRAGMA fullfsync = on; PRAGMA secure_delete = on;
             PRAGMA wal_autocheckpoint = 0; PRAGMA cache_size = -16000",
        )?;
        connection.busy_timeout(PATIENTLY)?;
        let log = Log::new(connection, files::has_content(&log_name))?;
        let places = [name, log_name].map(|name| (name.clone(), Identity::at(&name)));
        let database = Self { reader, log, places, _lock: lock };
        // Only another program can have laid the file out in some other way.
        database.check_place().map_err(|_| StoreError::Damaged).map(|()| database)
    }

    pub fn another_reader(&self) -> Result<Reader, StoreError> {
        Reader::beside_server(&self.places[0].0)
    }

    /// Fails if the file has been moved or replaced, so that the next start would not find it.
    pub fn check_place(&self) -> Result<(), StoreError> {
        let file = self.reader.file.as_ref().expect("it was opened by its name");
        if !self.log.marks.fit(&Head::of(file)?) {
            return Err(StoreError::Overwritten);
        }
        let are_there = self.places.iter().all(|(name, was)| Identity::at(name) == *was);
        if are_there { Ok(()) } else { Err(StoreError::Moved) }
    }

    /// Makes a change of about `pages` pages. Once this returns, all of it is on disk, or none is.
    pub fn commit(
        &mut self,
        pages: usize,
        change: impl FnOnce(&Connection) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        self.check_place()?;
        self.log.commit(&self.reader.connection, pages, change)
    }

    /// Keeps the log short. A file that has been moved is thus made whole where it is now.
    pub fn merge_log_if_due(&mut self) {
        if self.log.is_due() && self.is_our_file() {
            // Nothing is lost by a failure, and if the log cannot grow, the next write says so.
            let _ = self.log.merge(&self.reader.connection);
        }
    }

    /// Merges the whole log into the file, and says whether readers allowed that.
    pub fn empty_log(&mut self) -> bool {
        self.empty_log_within(BRIEFLY).unwrap_or(false)
    }

    fn empty_log_within(&mut self, time: Duration) -> Result<bool, StoreError> {
        Ok(self.is_our_file() && self.log.empty(&self.reader.connection, time)?)
    }

    /// Merging our log into a file that has replaced ours would ruin that file.
    fn is_our_file(&self) -> bool {
        !matches!(self.check_place(), Err(StoreError::Overwritten))
    }

    /// Leaves one whole file. If it has been taken away, the classes are written out anew.
    pub fn close(mut self) -> Result<(), StoreError> {
        if !self.is_our_file() {
            self.reader.merge_log_on_close(false)?;
            return Err(StoreError::Overwritten);
        }
        // A backup that is still reading when this gives up merges the log as it ends.
        let emptied = self.empty_log_within(PATIENTLY);
        let (name, was) = &self.places[0];
        if Identity::at(name) == *was {
            return emptied.map(drop).map_err(|error| StoreError::Unmerged(error.into()));
        }
        let rescue = if name.exists() { files::free_name(name, "rescued") } else { name.clone() };
        rescue.parent().map_or(Ok(()), fs::create_dir_all)?;
        copy::write_new(&self.reader, &rescue, &Stop::never())?;
        // SQLite leaves these behind when their file has gone.
        for ending in [LOG, LOG_INDEX] {
            files::unless_absent(fs::remove_file(files::beside(name, ending)))?;
        }
        Err(StoreError::Rescued(rescue))
    }
}
