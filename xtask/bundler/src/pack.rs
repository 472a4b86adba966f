//! Packs the app and its languages as Brotli, and the unpacker as gzip, which browsers read themselves.

use std::io::Write;

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use brotli_decompressor::dictionary::kBrotliDictionary;
use flate2::{Compression, write::GzEncoder};

/// An element that holds `parts`, each after its length in four bytes, and then an empty one. Browsers
/// read a template faster than a script, and decode base64 themselves.
pub fn element(id: &str, parts: &[impl AsRef<[u8]>]) -> Result<String> {
    let mut contents = Vec::new();
    for part in parts.iter().map(AsRef::as_ref).chain([&[][..]]) {
        contents.extend(u32::try_from(part.len())?.to_le_bytes());
        contents.extend(part);
    }
    let params = BrotliEncoderParams {
        quality: 11,
        // The unpacker sets aside the whole window, so a language gets a small one.
        lgwin: contents.len().next_power_of_two().ilog2().clamp(16, 22) as i32,
        use_dictionary: false,
        ..BrotliEncoderParams::default()
    };
    let mut packed = Vec::new();
    BrotliCompress(&mut &contents[..], &mut packed, &params)?;
    let text = BASE64_STANDARD.encode(packed);
    Ok(format!(r#"<template id="{id}">{text}</template>"#))
}

/// Blanks Brotli's dictionary of common words. It would cost the page 58 KB, and nothing refers to it.
pub fn unpacker(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    let words = &kBrotliDictionary[..];
    let start = wasm.windows(words.len()).position(|run| run == words);
    wasm[start.context("the unpacker has no dictionary")?..][..words.len()].fill(0);
    let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
    zipped.write_all(&wasm)?;
    Ok(zipped.finish()?)
}
