// Compiles the simulator's vector kernel into a module of base64, which loads alike in Node, bundlers and workers.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { root } from '../tools.mjs';

const folder = join(root, 'src', 'simulation');
const flags = '-O3 --runtime stub --enable simd --noAssert --disableWarning 112 --outFile kernel.wasm'.split(' ');
// The kernel is written as small named steps. Inlining them all keeps its vectors in registers.
class InlineEverything {
  afterCompile(module) {
    this.binaryen.setAlwaysInlineMaxSize(1000);
    this.binaryen.setAllowInliningFunctionsWithLoops(true);
    module.runPasses(['inlining']);
  }
}
const { error } = await asc.main(['kernel.ts', '--baseDir', join(folder, 'assembly'), ...flags], {
  stderr: process.stderr,
  transforms: [InlineEverything],
  writeFile(_name, bytes) {
    const source = `export const KERNEL: string = '${Buffer.from(bytes).toString('base64')}';\n`;
    writeFileSync(join(folder, 'kernel.generated.ts'), source);
  },
});
if (error) throw error;
