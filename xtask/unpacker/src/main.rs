//! Undoes the bundler's packing. Browsers have only gzip built in, which would make the page a
//! quarter larger.

use std::io::{Cursor, Read};

use brotli_decompressor::Decompressor;
use wasm_bindgen::prelude::wasm_bindgen;

/// How many packed bytes are unpacked at a time.
const CHUNK: usize = 4096;

/// Unpacks Brotli, only as far as it is asked to.
#[wasm_bindgen]
pub struct Unpacker(Decompressor<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: Vec<u8>) -> Self {
        Self(Decompressor::new(Cursor::new(packed), CHUNK))
    }

    /// The next bytes, up to `most`. There are none at the end, and `None` after damage.
    pub fn read(&mut self, most: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; most];
        let length = self.0.read(&mut bytes).ok()?;
        bytes.truncate(length);
        Some(bytes)
    }
}

fn main() {}
