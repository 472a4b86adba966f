import { defineConfig } from "@playwright/test";
import { launchOptions } from "./app.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1366, height: 768 }, actionTimeout: 15_000 },
  expect: { timeout: 15_000 },
});
