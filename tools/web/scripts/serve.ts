// Serves dist/ on loopback, at the port in PORT or else the first free one from 8000.
import { context } from "esbuild";

const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await (await context({})).serve({ servedir: "dist", host: "127.0.0.1", ...wanted });
console.log(`Serving http://127.0.0.1:${port}/`);
