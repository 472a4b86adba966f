// Unpacks and starts the app. The page's policy forbids fetching a data: address, hence atob.
(async () => {
  const packed = document.getElementById("wasm");
  const text = atob(packed.textContent);
  packed.remove();
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  await __wbg_init({ module_or_path: await new Response(stream).arrayBuffer() });
})().catch((error) => {
  console.error(error);
  document.getElementById("too-old").hidden = !document.getElementById("crashed").hidden;
});
