import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

/** Writes .gz and .br beside each asset, so that the server never spends a table's time compressing. */
export function compress(): Plugin {
  return {
    name: "compress",
    async writeBundle({ dir = "" }, bundle) {
      const assets = Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name));
      const write = async (path: string): Promise<void> => {
        const content = await readFile(path);
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
        await writeFile(
          `${path}.br`,
          await promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
        );
      };
      await Promise.all(assets.map((name) => write(join(dir, name))));
    },
  };
}
