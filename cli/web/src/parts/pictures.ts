import { download, fileNameFor } from '../keeping/disk';

const CAPTION_HEIGHT = 34;

/** Saves a map or a chart for a forum: in the light colours, and at least 1,200 pixels wide. */
export async function savePng(drawing: SVGSVGElement, name: string, caption = ''): Promise<void> {
  const { width, height } = drawing.viewBox.baseVal;
  const svg = drawing.cloneNode(true) as SVGSVGElement;
  svg.setAttribute('width', `${width}`);
  svg.setAttribute('height', `${height}`);
  svg.setAttribute('font-family', getComputedStyle(document.body).fontFamily);
  // A chart is styled by the page, and a map by itself.
  if (!svg.querySelector('style')) svg.prepend(document.getElementById('style')?.cloneNode(true) ?? '');
  for (const style of svg.querySelectorAll('style'))
    style.textContent = style.textContent.replaceAll('scheme:dark', 'scheme:none');
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();

  const times = Math.max(1.5, 1200 / width);
  const top = caption ? CAPTION_HEIGHT : 0;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * times,
    height: (top + height) * times,
  });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot make a picture.');
  pen.scale(times, times);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, top + height);
  Object.assign(pen, { fillStyle: 'black', font: 'bold 15px Georgia, serif' });
  pen.fillText(caption, 10, 22, width - 20);
  pen.drawImage(image, 0, top, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('This picture is too large for the browser. Download it as SVG instead.');
  download(`${fileNameFor(name)}.png`, png);
}
