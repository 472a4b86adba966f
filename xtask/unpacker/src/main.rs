//! Undoes the bundler's packing. Browsers have only gzip built in, which would make the page a
//! quarter larger.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// Short calls let the browser swap in its optimised code early.
const CHUNK: usize = 8192;

/// The `length` bytes that `text` holds as LZMA in Z85.
#[wasm_bindgen]
pub fn unpack(text: &[u8], length: usize) -> Option<Vec<u8>> {
    let packed = z85::decode(text).ok()?;
    let mut reader = LzmaReader::new_mem_limit(&packed[..], u32::MAX, None).ok()?;
    let mut contents = vec![0; length];
    contents.chunks_mut(CHUNK).try_for_each(|chunk| reader.read_exact(chunk)).ok()?;
    Some(contents)
}

fn main() {}
