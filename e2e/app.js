// Where the committed app is, and the browser that opens it.

export const appFile = new URL("../crates/nimlab/app/nimlab.html", import.meta.url);

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update"],
};
