// Puts the charts of charts.js on the page, or one of them into an SVG file.

const DRAWN_AT_ONCE = 60;
const SVG = 'http://www.w3.org/2000/svg';
const FILE_WIDTH = 720;
const FILE_MARGIN = 16;

const charts = JSON.parse(document.getElementById('charts').textContent);

function draw(box, id) {
  const {height, option} = (charts[id].strips ? strips : lines)(charts[id], box.clientWidth);
  box.style.height = height + 'px';
  const drawing = echarts.getInstanceByDom(box) ?? echarts.init(box, null, {renderer: 'svg'});
  drawing.resize();
  drawing.setOption(option, true);
  return drawing;
}

function render(box) {
  draw(box, box.parentNode.id);
}

function svgElement(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

// The chart with its title and caption, at one width whatever the window's, and on white so that
// it can be read on a dark page.
function standalone(figure) {
  const box = document.body.appendChild(document.createElement('div'));
  const width = FILE_WIDTH - 2 * FILE_MARGIN;
  box.style.width = width + 'px';
  const drawing = draw(box, figure.id);
  const parts = [];
  let y = FILE_MARGIN / 2;
  const addText = (text, font, fill) => {
    for (const line of wrap(text, width, font, Infinity)) {
      y += LINE_HEIGHT + 3;
      parts.push(svgElement('text', {x: FILE_MARGIN, y, fill, style: 'font: ' + font}, line));
    }
  };
  const title = figure.querySelector('b').textContent;
  addText(title, 'bold 14px sans-serif', INK);
  const picture = [...box.querySelector('svg').cloneNode(true).childNodes];
  parts.push(svgElement('g', {transform: `translate(${FILE_MARGIN} ${y + 8})`}, ...picture));
  y += drawing.getHeight() + 4;
  addText(figure.querySelector('.note')?.textContent ?? '', FONT, FAINT);
  drawing.dispose();
  box.remove();
  const size = {width: FILE_WIDTH, height: y + FILE_MARGIN};
  const paper = svgElement('rect', {...size, fill: '#fff'});
  const viewBox = `0 0 ${size.width} ${size.height}`;
  return svgElement('svg', {...size, viewBox}, svgElement('title', {}, title), paper, ...parts);
}

function save(figure) {
  const file = new Blob([new XMLSerializer().serializeToString(standalone(figure))], {type: 'image/svg+xml'});
  const link = {href: URL.createObjectURL(file), download: figure.id + '.svg'};
  Object.assign(document.createElement('a'), link).click();
}

// Makes the picture the whole document, so that a browser's --dump-dom prints an SVG file.
function becomeSvg(id) {
  const figure = [...document.querySelectorAll('figure')].find(candidate => candidate.id === id);
  if (!figure) {
    const message = `No chart is named "${id}". The charts are:\n${Object.keys(charts).join('\n')}\n`;
    document.documentElement.replaceChildren(Object.assign(document.createElement('pre'), {textContent: message}));
    return;
  }
  const svg = standalone(figure);
  svg.setAttribute('xmlns', SVG);
  // The dump is HTML, which would spell a no-break space as an entity that XML lacks.
  svg.querySelectorAll('text, title').forEach(text => (text.textContent = text.textContent.replaceAll('\u00a0', ' ')));
  document.doctype.remove();
  document.documentElement.replaceWith(svg);
}

function showPage() {
  document.querySelectorAll('figure').forEach(
      figure => figure.querySelector('button').addEventListener('click', () => save(figure)));

  // A page of thousands of rows draws its later charts as they are scrolled to.
  const boxes = [...document.querySelectorAll('.chart')];
  const approach = new IntersectionObserver(
      sightings => sightings.filter(seen => seen.isIntersecting).forEach(seen => {
        approach.unobserve(seen.target);
        render(seen.target);
      }),
      {rootMargin: '800px'});
  boxes.forEach((box, i) => (i < DRAWN_AT_ONCE ? render(box) : approach.observe(box)));
  const isStale = box => Math.abs((echarts.getInstanceByDom(box)?.getWidth() ?? box.clientWidth) - box.clientWidth) > 1;
  new ResizeObserver(() => boxes.filter(isStale).forEach(render)).observe(document.querySelector('main'));
}

if (location.hash.startsWith('#svg=')) {
  becomeSvg(location.hash.slice('#svg='.length));
} else {
  showPage();
}
