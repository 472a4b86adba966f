//! Packs the app and its languages as Brotli, and the unpacker as gzip, which browsers read themselves.

use std::io::Write;

use anyhow::{Context, Result};
use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use brotli_decompressor::dictionary::kBrotliDictionary;
use flate2::{Compression, write::GzEncoder};

/// An element that holds `contents` in Z85, with a tilde for the one character that could end it.
pub fn element(id: &str, contents: &[u8]) -> Result<String> {
    let params = BrotliEncoderParams {
        quality: 11,
        // The unpacker sets aside the whole window, so a language gets a small one.
        lgwin: contents.len().next_power_of_two().ilog2().clamp(16, 22) as i32,
        use_dictionary: false,
        ..BrotliEncoderParams::default()
    };
    let mut packed = Vec::new();
    BrotliCompress(&mut &*contents, &mut packed, &params)?;
    let text = z85::encode(packed).replace('<', "~");
    Ok(format!(r#"<script id="{id}" type="application/octet-stream">{text}</script>"#))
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
