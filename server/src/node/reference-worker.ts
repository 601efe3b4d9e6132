import { parentPort } from "node:worker_threads";
import { firstSyntaxError } from "./hcl2json";

parentPort?.on("message", (text: string) => {
  void firstSyntaxError(text).then((problem) => parentPort?.postMessage(problem));
});
