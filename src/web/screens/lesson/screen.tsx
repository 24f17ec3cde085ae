import type { JSX } from 'preact';
import type { Link } from '../../platform/links.ts';
import { Projection } from './projector/Projection.tsx';
import { Sheets } from './sheets/Sheets.tsx';

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  return link.rest.toLowerCase() === 'worksheet' ? <Sheets /> : <Projection />;
}
