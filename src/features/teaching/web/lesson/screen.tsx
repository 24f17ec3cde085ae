import type { JSX } from 'preact';
import type { Link } from '../../../../web/platform/links.ts';
import { Projection } from './Projection.tsx';
import { Sheets } from './print/Sheets.tsx';

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  return link.rest.toLowerCase() === 'worksheet' ? <Sheets /> : <Projection />;
}
