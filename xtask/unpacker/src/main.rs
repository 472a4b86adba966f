//! Undoes the bundler's packing. Browsers have only gzip built in, which would make the page a
//! quarter larger.

use std::io::{self, Read};

use brotli_decompressor::Decompressor;
use wasm_bindgen::prelude::wasm_bindgen;

/// How many packed bytes are decoded at a time.
const CHUNK: usize = 8192;

/// Unpacks Brotli in Z85, only as far as it is asked to.
#[wasm_bindgen]
pub struct Unpacker(Decompressor<Z85>);

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    pub fn new(letters: Vec<u8>) -> Self {
        Self(Decompressor::new(Z85 { letters, used: 0 }, CHUNK))
    }

    /// The next bytes, up to `most`. There are none at the end, and `None` if the text is damaged.
    pub fn read(&mut self, most: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; most];
        let length = self.0.read(&mut bytes).ok()?;
        bytes.truncate(length);
        Some(bytes)
    }
}

/// A tilde stands for each `<`.
struct Z85 {
    letters: Vec<u8>,
    used: usize,
}

impl Read for Z85 {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = &mut self.letters[self.used..];
        // Z85 writes four bytes as five letters.
        let count = rest.len().min(buffer.len() / 4 * 5);
        let letters = &mut rest[..count];
        letters
            .iter_mut()
            .for_each(|letter| *letter = if *letter == b'~' { b'<' } else { *letter });
        let bytes = z85::decode(letters).map_err(|_| io::ErrorKind::InvalidData)?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.used += count;
        Ok(bytes.len())
    }
}

fn main() {}
