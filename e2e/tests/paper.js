import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Prints the page, and returns each sheet's text and its size in millimetres. */
export async function print(page, options = {}) {
  const data = new Uint8Array(await page.pdf({ preferCSSPageSize: true, ...options }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const text = (await sheet.getTextContent()).items.map((item) => item.str + (item.hasEOL ? " " : "")).join("");
    sheets.push({ text: text.normalize("NFKC").replace(/\s+/g, " "), size: sheet.view.slice(2).map((points) => Math.round((points / 72) * 25.4)) });
  }
  return sheets;
}
