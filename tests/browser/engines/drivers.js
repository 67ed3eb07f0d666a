// Starts Firefox and WebKit through WebDriver. Playwright drives only its own builds of them.

import { execSync } from "node:child_process";

import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

const find = (...names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

/** Each gives a driver, and a way to stop all that it started. */
export const ENGINES = {
  async Firefox() {
    const options = new firefox.Options().setBinary(find("firefox-esr", "firefox")).addArguments("--headless");
    const service = new firefox.ServiceBuilder(find("geckodriver"));
    const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service);
    const driver = await builder.build();
    return { driver, stop: () => driver.quit() };
  },

  /** WebKitGTK has no headless mode, so it needs a display, such as `xvfb-run` lends. */
  async WebKit() {
    const builder = new remote.DriverService.Builder(find("WebKitWebDriver"));
    const port = await portprober.findFreePort();
    const service = builder.setLoopback(true).setPort(port).addArguments(`--port=${port}`).build();
    const session = new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" });
    const driver = await session.build().catch((error) => service.kill().then(() => Promise.reject(error)));
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  },
};
