// The panel's controls while the puzzle is unsolved.
import { Crown, Eraser, Lightbulb, type LucideIcon, Spline, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Controller } from '../../../engine/controller/controller.ts';
import { bindKey } from '../../../presenter/controls.ts';
import { useHost, useKeys } from '../../../web/platform/host.ts';
import { type Button, useGuarded } from '../../../web/table/Controls.tsx';
import { useKeyBindings } from '../../../web/table/key-bindings.ts';
import { TOOLS, type Tool } from '../focus.ts';
import { placeOf } from '../marks.ts';
import type { KingmakerScene } from '../presenter.ts';
import { LoopMark } from './Drawings.tsx';

const ICONS: Readonly<Record<Tool, LucideIcon>> = { crown: Crown, trace: Spline, ruleOut: X };

function ToolButton({ label, icon: Icon, press, pressed, waiting }: Button & { readonly waiting?: boolean }) {
  if (!press) return <span class="no-tool" />;
  return (
    <button type="button" class="button tool" aria-pressed={pressed} aria-disabled={waiting} onClick={press}>
      {Icon && <Icon aria-hidden="true" />}
      <span>{label}</span>
    </button>
  );
}

export function Tools({ controller, scene }: { controller: Controller; scene: KingmakerScene }): JSX.Element {
  const { shell, kingmaker: say } = useHost().text.value;
  // A double tap must not spend a second hint.
  const hint = useGuarded({ label: shell.hint, press: undefined, ...scene.aside, icon: Lightbulb });
  const undo = { label: shell.undo, icon: Undo2, press: controller.canUndo ? () => controller.undo() : undefined };
  useKeyBindings(bindKey('h', hint.label, hint.press));
  // There is no main button for Space to press, but it must not scroll the page around the element.
  useKeys({ ' ': () => {} });
  return (
    <div class="controls">
      <ToolButton {...(scene.rubOut ? { ...scene.rubOut, icon: Eraser } : undo)} />
      <fieldset class="tap-tools" aria-label={say.toolsName}>
        {TOOLS.map((tool) => (
          <ToolButton
            key={tool}
            label={say.tools[tool]}
            icon={ICONS[tool]}
            pressed={scene.tool === tool}
            press={() => scene.use(tool)}
          />
        ))}
      </fieldset>
      <ToolButton {...hint} />
    </div>
  );
}

/** A button for each kept loop, with its mark and its hours, which shows its arrows. */
export function KeptLoops({ scene: { kept, marks, chosen, choose } }: { scene: KingmakerScene }): JSX.Element {
  const say = useHost().text.value.kingmaker;
  const list = useRef<HTMLFieldSetElement>(null);
  // `scrollIntoView` would also scroll the page around the element.
  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (list.current && button) {
      const { clientWidth, clientHeight } = list.current;
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = button;
      list.current.scrollTo(
        offsetLeft - (clientWidth - offsetWidth) / 2,
        offsetTop - (clientHeight - offsetHeight) / 2,
      );
    }
  }, [String(chosen)]);
  return (
    <fieldset class="kept-loops" ref={list} aria-label={say.keptLoops}>
      {kept.map((loop) => (
        <button
          key={String(loop)}
          type="button"
          class="button"
          aria-label={say.loop(loop)}
          aria-pressed={loop === chosen}
          data-once
          onClick={() => choose(loop)}
        >
          <svg viewBox="-14 -14 28 28" aria-hidden="true">
            <LoopMark place={placeOf(marks, loop)} />
          </svg>
          {loop.join('·')}
        </button>
      ))}
    </fieldset>
  );
}
