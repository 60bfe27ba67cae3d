// Lays out the charts that Chart.java describes. Names come from other people's files, so they reach
// the page only as text nodes, never as markup or as ECharts templates.
'use strict';

const INK = '#1b1f24';
const FAINT = '#545c66';
const GRID_LINE = '#e6e9ed';
const FONT = '12px sans-serif';
const BOLD = 'bold ' + FONT;
const AXIS_HEIGHT = 46;
const LINE_HEIGHT = 15;
const LOGARITHMS_FROM_RATIO = 40;
const PERCENTILE_SHAPES = ['circle', 'diamond', 'triangle'];

const ruler = document.createElement('canvas').getContext('2d');
const digits = new Intl.NumberFormat('en', {maximumSignificantDigits: 4});
const compact = new Intl.NumberFormat('en', {maximumSignificantDigits: 4, notation: 'compact'});

function widthOf(text, font = FONT) {
  ruler.font = font;
  return ruler.measureText(text).width;
}

function widest(texts) {
  return texts.reduce((width, text) => Math.max(width, widthOf(text)), 0);
}

// Breaks at spaces, into a limited number of lines. Whatever is still too long is cut when drawn.
function wrap(text, width, font, most = 3) {
  const lines = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = lines[lines.length - 1] + ' ' + word;
    if (lines.length === most || (lines.length > 0 && widthOf(longer, font) <= width)) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

function tick(value) {
  if (value !== 0 && Math.abs(value) < 1e-4) {
    return Number(value.toPrecision(3)).toExponential();
  }
  return (Math.abs(value) >= 1e4 ? compact : digits).format(value);
}

function describe(name, mark) {
  const range = mark.low < mark.high ? ` (${digits.format(mark.low)} to ${digits.format(mark.high)})` : '';
  return `${name} ${digits.format(mark.value)}${range}`;
}

function frame(options) {
  const tooltip = {
    confine: true,
    extraCssText: 'max-width: 18rem; white-space: normal',
    formatter: item => Object.assign(document.createElement('div'), {textContent: item.data.tip}),
  };
  return {animation: false, textStyle: {fontFamily: 'sans-serif'}, tooltip, ...options};
}

function axis(name, options) {
  return {
    name,
    nameLocation: 'middle',
    nameGap: 30,
    nameTextStyle: {color: INK},
    axisLine: {show: true, onZero: false, lineStyle: {color: FAINT}},
    axisLabel: {color: FAINT, formatter: tick, hideOverlap: true, margin: 11},
    splitLine: {lineStyle: {color: GRID_LINE}},
    ...options,
  };
}

function paint(style, opacity = 1) {
  return {color: style.hollow ? '#fff' : style.colour, borderColor: style.colour, borderWidth: 1, opacity};
}

function segment(x1, y1, x2, y2, colour, lineWidth = 1.5) {
  return {type: 'line', shape: {x1, y1, x2, y2}, style: {stroke: colour, lineWidth}};
}

function label(text, x, y, width, style) {
  const common = {font: FONT, fill: INK, verticalAlign: 'middle', overflow: 'truncate'};
  return {type: 'text', x, y, style: {...common, text, width, ...style}};
}

// A series of free shapes. Its values only make the axes wide enough for them.
function shapes(values, draw) {
  return {
    type: 'custom',
    silent: true,
    z: 3,
    data: values,
    renderItem: (item, api) => ({type: 'group', children: item.dataIndex === 0 ? draw(item.coordSys, api) : []}),
  };
}

function valuesOf(mark) {
  return [mark.value, ...mark.dots].filter(Number.isFinite);
}

function stripAxis(chart, plotWidth) {
  const values = chart.strips.flatMap(strip => valuesOf(strip.mark));
  const reference = chart.scale === 'RATIO' ? [1] : [];
  const least = Math.min(...values, ...reference);
  const most = Math.max(...values, ...reference);
  const splitNumber = plotWidth < 400 ? 3 : 6;
  if (chart.scale === 'SHARE') {
    return axis(chart.axis, {min: 0, max: Math.max(1, most), interval: Math.max(1, most) / 4});
  }
  if (least > 0 && most / least > LOGARITHMS_FROM_RATIO) {
    const [min, max] = [10 ** Math.floor(Math.log10(least)), 10 ** Math.ceil(Math.log10(most))];
    return axis(chart.axis + '; log scale', {type: 'log', min, max});
  }
  return axis(chart.axis, {scale: chart.scale === 'RATIO', splitNumber});
}

// Gives each strip its height. Labels too long for a margin go above their strips.
function layOut(chart, width) {
  const labelWidth = widest(chart.strips.map(strip => strip.label)) + 20;
  const stacked = labelWidth > width * 0.36;
  const texts = [];
  let height = 0;
  const addLines = (text, x, font) => {
    for (const line of wrap(text, width - x, font)) {
      texts.push({text: line, x, y: height + LINE_HEIGHT / 2 + 2, width: width - x, font});
      height += LINE_HEIGHT;
    }
  };
  const middles = chart.strips.map((strip, i) => {
    if (strip.heading && strip.heading !== chart.strips[i - 1]?.heading) {
      height += 8;
      addLines(strip.heading, 0, BOLD);
    }
    const x = strip.heading ? 8 : 0;
    if (stacked) {
      height += 3;
      addLines(strip.label, x, FONT);
    } else {
      texts.push({text: strip.label, x, y: height + 12, width: labelWidth, font: FONT});
    }
    height += 24;
    return height - 12;
  });
  return {left: stacked ? 12 : labelWidth, texts, middles, height: height + 4};
}

function stripDots(chart, middles) {
  const points = chart.strips.flatMap((strip, i) => {
    const name = `${strip.heading} ${strip.label}:`;
    const common = {symbol: strip.style.shape, itemStyle: paint(strip.style)};
    if (strip.mark.dots.length === 0) {
      return [{...common, value: [strip.mark.value, middles[i]], symbolSize: 9, tip: describe(name, strip.mark)}];
    }
    return strip.mark.dots.map((dot, n) => {
      const tip = `${name} ${chart.dotNames[n] ?? ''} ${digits.format(dot)}`;
      // Dots come in ascending order, so neighbours land on different levels.
      const level = strip.mark.dots.length > 1 ? [-6, 3, -3, 6][n % 4] : 0;
      return chart.scale === 'PERCENTILES'
        ? {...common, value: [dot, middles[i]], symbol: PERCENTILE_SHAPES[n], symbolSize: 10, tip}
        : {...common, value: [dot, middles[i] + level], symbolSize: 6, itemStyle: paint(strip.style, 0.7), tip};
    });
  });
  return {type: 'scatter', z: 4, data: points.filter(point => Number.isFinite(point.value[0]))};
}

function strips(chart, width) {
  const {left, texts, middles, height} = layOut(chart, width);
  const right = Math.max(20, widest(chart.strips.map(strip => strip.note)) + 14);
  const top = chart.dotNames.length > 0 ? 26 : 4;
  const xAxis = stripAxis(chart, width - left - right);
  // Pairs crowd around their speed-up, and would hide its range.
  const rangeOnTop = chart.scale === 'RATIO' && chart.strips.some(({mark}) => mark.dots.length > 0);
  const draw = (plot, api) => {
    const yOf = y => plot.y + (y / height) * plot.height;
    const xOf = value => {
      const x = Number(value) === Infinity ? Infinity : value > 0 ? api.coord([value, 0])[0] : plot.x;
      return Math.min(Math.max(x, plot.x), plot.x + plot.width);
    };
    const parts = [];
    chart.strips.forEach(({mark, style, note}, i) => {
      const y = yOf(middles[i]);
      if (chart.scale === 'RATIO') {
        parts.push(segment(xOf(1), y - 12, xOf(1), y + 12, FAINT, 1));
      }
      if (Number(mark.low) < Number(mark.high)) {
        parts.push(segment(xOf(mark.low), y, xOf(mark.high), y, rangeOnTop ? INK : style.colour));
      }
      if (mark.dots.length > 0 && Number.isFinite(mark.value)) {
        parts.push(segment(xOf(mark.value), y - 10, xOf(mark.value), y + 10, INK));
      }
      parts.push(label(note, plot.x + plot.width + 10, y, right));
    });
    for (const {text, x, y, width: room, font} of texts) {
      const fitted = Math.min(room, widthOf(text, font) + 4);
      parts.push(label(text, x, yOf(y), fitted, {font, backgroundColor: '#fff'}));
    }
    return parts;
  };
  // One wild error bar must not squeeze all the other strips: it runs to the edge instead.
  const bounds = chart.strips.flatMap(({mark}) => [mark.low, mark.high].filter(end => end > 0 && end < 3 * mark.value));
  const extent = [...(chart.scale === 'RATIO' ? [0.95, 1.05] : []), ...bounds];
  const anchor = chart.strips.flatMap(strip => valuesOf(strip.mark))[0] ?? 1;
  // The axis's name is centred on the plot, unless that would push it off the chart.
  const overhang = Math.max(0, widthOf(xAxis.name) / 2 - (width - left + right) / 2);
  const underhang = Math.max(0, widthOf(xAxis.name) / 2 - (width + left - right) / 2);
  xAxis.nameTextStyle.padding = [0, 2 * overhang, 0, 2 * underhang];
  const ranges = shapes([anchor, ...extent].map(x => [x, 0]), draw);
  const keys = chart.dotNames.map((name, n) => ({type: 'scatter', name, symbol: PERCENTILE_SHAPES[n], color: FAINT}));
  return {
    height: top + height + AXIS_HEIGHT,
    option: frame({
      legend: {data: chart.dotNames, selectedMode: false, itemWidth: 10, itemHeight: 10},
      grid: {left, right, top, bottom: AXIS_HEIGHT},
      xAxis,
      yAxis: {type: 'value', show: false, inverse: true, min: 0, max: height},
      series: [{...ranges, z: rangeOnTop ? 5 : ranges.z}, stripDots(chart, middles), ...keys],
    }),
  };
}

function legendHeight(names, width) {
  let rows = 1;
  let used = 0;
  for (const name of names) {
    const item = widthOf(name) + 42;
    [rows, used] = used + item > width - 10 && used > 0 ? [rows + 1, item] : [rows, used + item];
  }
  return rows * 25;
}

function lines(chart, width) {
  const counts = [...new Set(chart.lines.flatMap(line => line.points.map(point => point.x)))].sort((a, b) => a - b);
  const names = chart.lines.map(line => line.name).filter(Boolean);
  const top = 14 + (names.length > 0 ? legendHeight(names, width) : 0);
  const series = chart.lines.flatMap(({name, style, points}) => {
    const known = points.filter(point => Number.isFinite(point.mark.value));
    const ranged = known.filter(({mark}) => mark.low < mark.high);
    const whiskers = (plot, api) =>
      ranged.flatMap(({x: count, mark}) => {
        const [x, high] = api.coord([counts.indexOf(count), mark.high]);
        const low = api.coord([0, Math.max(0, mark.low)])[1];
        return [[x, low, x, high], [x - 4, low, x + 4, low], [x - 4, high, x + 4, high]]
            .map(ends => segment(...ends, style.colour));
      });
    const line = {
      type: 'line',
      name,
      symbol: style.shape,
      symbolSize: 8,
      showAllSymbol: true,
      itemStyle: paint(style),
      lineStyle: {color: style.colour, type: style.hollow ? 'dashed' : 'solid'},
      data: known.map(({x, mark}) => ({
        value: [counts.indexOf(x), mark.value],
        tip: describe(`${name} at ${x}:`, mark),
      })),
    };
    return [line, {...shapes(ranged.map(({x, mark}) => [counts.indexOf(x), mark.high]), whiskers), name}];
  });
  return {
    height: top + 270 + AXIS_HEIGHT,
    option: frame({
      legend: {data: names, textStyle: {color: INK}},
      grid: {left: 68, right: 10, top, bottom: AXIS_HEIGHT},
      xAxis: axis(chart.xAxis, {type: 'category', data: counts, axisLabel: {color: FAINT, margin: 11}, axisTick: {alignWithLabel: true}}),
      yAxis: axis(chart.yAxis, {nameGap: 52}),
      series,
    }),
  };
}
