// The build puts this in place of Lucide's own maker of icons, whose options would cost the element a kilobyte.
import { type FunctionComponent, h } from 'preact';

interface Drawing {
  readonly node: readonly (readonly [tag: string, attributes: Record<string, string>])[];
}

const OUTLINE = {
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  'stroke-width': 2,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
  'aria-hidden': true,
};

/* @__NO_SIDE_EFFECTS__ */
export default function makeIcon({ node }: Drawing): FunctionComponent<{ readonly size?: number }> {
  return ({ size = 24, ...given }) =>
    h(
      'svg',
      { ...OUTLINE, width: size, height: size, ...given } as object,
      node.map(([tag, attributes]) => h(tag, attributes)),
    );
}
