// Makes scripts and style sheets small.

import { posix } from "node:path";
import { build, transformSync } from "esbuild";

/** For the oldest browsers that the pages accept. @satisfies {import("esbuild").CommonOptions} */
const OPTIONS = { format: "esm", minify: true, charset: "utf8", target: ["safari16.4", "chrome111", "firefox121"] };

/** `send` is how tests and measurements reach the application. */
const ENTRY = 'import "./js/main.js"; export { send } from "./js/standalone/carrier.js";';

/** One file, without its comments and long names. @param {string} name @param {Buffer | string} content */
export const minified = (name, content) => transformSync(content, { ...OPTIONS, loader: name.endsWith(".css") ? "css" : "js" }).code;

/** The pages' scripts as one, which gzip makes far smaller than it would each. @param {Map<string, Buffer | string>} files By path. */
export async function bundle(files) {
  /** @param {import("esbuild").PluginBuild} bundler */
  function setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer }) => {
      const name = posix.join(posix.dirname(importer), path);
      // A party needs a server, so its scripts are never asked for.
      if (name.startsWith("js/party/")) return { path, external: true };
      return { path: name === "js/network.js" ? "js/standalone/carrier.js" : name, namespace: "site" };
    });
    bundler.onLoad({ filter: /./, namespace: "site" }, ({ path }) => ({ contents: files.get(path) }));
  }
  const { outputFiles } = await build({ ...OPTIONS, stdin: { contents: ENTRY }, bundle: true, write: false, plugins: [{ name: "site", setup }] });
  return outputFiles[0].text;
}
