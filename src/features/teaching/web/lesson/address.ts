import { link, showAddress } from '../../../../web/page/address.ts';
import { parseLink } from '../../../../web/platform/links.ts';
import { SLIDES, type Slide, STEPS } from '../../plan.ts';

/** A link names a slide, or a step by its number. */
export function currentSlide(): Slide {
  const name = link.value.rest.toLowerCase();
  return SLIDES.find((slide) => slide === name) ?? STEPS[Number(name) - 1]?.slides[0] ?? 'game';
}

export function showSlide(slide: Slide): void {
  const hash = `#/lesson/${slide}`;
  showAddress(hash, true);
  link.value = parseLink(hash);
}
