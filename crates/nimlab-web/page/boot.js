// Unpacks the looks, the app's script and its wasm. The page's policy admits that script by its
// hash, and forbids fetching a data: address, hence atob.
window.cannotStart = (error) => {
  console.error(error);
  document.getElementById("too-old").hidden = !document.getElementById("crashed").hidden;
};

(async () => {
  const packed = document.getElementById("packed");
  const text = atob(packed.textContent);
  packed.remove();
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  let rest = new Uint8Array(await new Response(stream).arrayBuffer());
  const nextText = () => {
    const end = rest.indexOf(0);
    const part = new TextDecoder().decode(rest.subarray(0, end));
    rest = rest.subarray(end + 1);
    return part;
  };
  document.body.insertAdjacentHTML("beforeend", nextText());
  const script = Object.assign(document.createElement("script"), { type: "module", textContent: nextText() });
  window.nimlabWasm = rest;
  document.body.append(script);
})().catch(window.cannotStart);
