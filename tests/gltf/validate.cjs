// node validate.cjs FILE...   fails on any error or warning from Khronos's validator, which NODE_PATH must lead to

const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

async function validate(files) {
  for (const file of files) {
    const { issues, info } = await validateBytes(new Uint8Array(readFileSync(file)));
    const isValid = issues.numErrors + issues.numWarnings === 0 && info.totalTriangleCount > 0;
    console.log(`${file}: ${isValid ? "valid" : "NOT VALID"}, ${info?.totalTriangleCount} triangles`);
    for (const { code, pointer, message } of issues.messages) console.log(`  ${code} ${pointer ?? ""} ${message}`);
    if (!isValid) process.exitCode = 1;
  }
}

validate(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
