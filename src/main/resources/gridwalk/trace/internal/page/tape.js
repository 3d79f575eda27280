// Reads the tapes that Tape.java wrote. The run becomes a list of changes, each of which can be done and undone.
// biome-ignore lint/correctness/noUnusedVariables: trace.js follows it in the same script.
const readTapes = (trace, bytes) => {
  const ACCESSES_A_SITE = 8;
  const [CONSTANT, REFERENCE, DOUBLE] = [1, 2, 4];
  // A position is a line that is about to run, or a return to one. It knows how many changes come before it.
  const steps = [];
  const outermostCalls = [];
  const changes = []; // Each has a target with items, and the step whose doing it is.
  const printed = [];
  let at = 0;
  let clock = 0; // Whatever was touched last is what the run is busy with, whichever way it has come.

  function number() {
    let result = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++];
      result += (byte & 127) * scale;
      if (byte < 128) return result;
    }
  }
  const signed = (folded) => (folded % 2 ? -(folded + 1) / 2 : folded / 2);

  function double() {
    const bits = new DataView(new ArrayBuffer(8));
    bits.setUint32(0, number());
    bits.setUint32(4, number());
    return asJavaWrites(bits.getFloat64(0));
  }

  function apply(change, forward) {
    const [gone, come] = forward ? [change.before, change.after] : [change.after, change.before];
    const { target, index } = change;
    target.touched = ++clock;
    target.focus = index;
    if (change.sizes) {
      const tail = target.items.splice(index).slice(gone.length);
      for (const item of [...come, ...tail]) target.items.push(item);
      target.size = change.sizes[forward ? 1 : 0];
    } else if (!change.isRead) {
      target.items[index] = come;
    }
  }

  function readTape({ firstStep, bytes: length, constants: texts }) {
    const end = at + length;
    // A string or a record is boxed, so that an alias is === to it and an equal copy is not.
    const constants = texts.map((text) => (/^("|\w+\[\w+=)/.test(text) ? Object(text) : text));
    const things = [];
    const contexts = new Map();
    const globals = { items: {} };
    let [call, site, access, stepNumber, ended] = [null, 0, 0, firstStep, null];

    const contextOf = (key) => {
      if (!contexts.has(key)) contexts.set(key, { number: 0, reference: 0, object: 0, index: 0 });
      return contexts.get(key);
    };
    const nextContext = () => contextOf(site * ACCESSES_A_SITE + Math.min(access++, ACCESSES_A_SITE - 1));

    // A value is a number, a constant's text, or an object with items.
    function value(context) {
      const code = number();
      const [kind, rest] = [code % 8, Math.floor(code / 8)];
      if (kind === CONSTANT) return constants[rest];
      if (kind === DOUBLE) return double();
      const key = kind === REFERENCE ? "reference" : "number";
      context[key] += signed(rest);
      return kind === REFERENCE ? things[context.reference] : context.number;
    }

    function add(change) {
      change.step = call?.step ?? -1;
      changes.push(change);
      apply(change, true);
      const { target } = change;
      if (!target.shape) return;
      (change.sizes ? change.after : [change.after]).forEach((item, offset) => {
        if (target.links.includes(change.index + offset)) noteLink(target, change.index + offset, item, changes.length);
        if (isThing(item)) return;
        if (Number(item) > target.highest) target.highest = Number(item);
        if (Number(item) < target.lowest) target.lowest = Number(item);
      });
    }

    const position = () => ({ call, site: call?.site, changes: changes.length, printed: printed.length, globals });

    function leave(outcome, result) {
      ended = Object.assign(call, { outcome, result, end: steps.length });
      call = call.caller;
      if (!call) return;
      call.size += ended.size;
      steps.push({ ...position(), number: stepNumber - 1, origin: call.step, ended });
    }

    function accessed() {
      const context = nextContext();
      context.object += signed(number());
      context.index += signed(number());
      return [context, things[context.object], context.index];
    }

    const events = {
      STEP() {
        [site, access] = [number(), 0];
        Object.assign(call, { site, step: steps.length });
        steps.push({ ...position(), number: stepNumber++, origin: steps.length });
      },
      RESUME() {
        call.site = number();
      },
      ENTER() {
        const [method, caller] = [number(), call];
        const depth = (caller?.depth ?? 0) + 1;
        call = { method, caller, callerSite: caller?.site, depth, items: {}, step: -1, start: steps.length, size: 1 };
        call.given = trace.methods[method][2].map((id) => {
          call.items[id] = value(contextOf(-1 - id));
          return brief(call.items[id]);
        });
        if (caller) caller.callees ??= [];
        (caller?.callees ?? outermostCalls).push(call);
      },
      EXIT() {
        const result = value(nextContext());
        leave(brief(result), result);
      },
      FAIL() {
        number();
        leave("threw");
      },
      VARIABLE() {
        const index = number();
        const target = trace.variables[index][1] ? globals : call;
        add({ target, index, before: target.items[index], after: value(contextOf(-1 - index)) });
      },
      OBJECT() {
        const [shape, type, names] = [trace.shapes[number()], constants[number()], constants[number()].split(" ")];
        const fields = names.map((name) => name.replace("*", ""));
        const links = [...names.keys()].filter((index) => names[index].startsWith("*"));
        things.push({ id: things.length, shape, type, fields, links, items: [], size: 0, lowest: 0, highest: 0 });
      },
      SPLICE() {
        const [context, target, index] = accessed();
        const [sizes, before] = [[target.size, number()], target.items.slice(index, index + number())];
        add({ target, index, sizes, before, after: Array.from({ length: number() }, () => value(context)) });
      },
      READ() {
        const [, target, index] = accessed();
        add({ target, index, isRead: true });
      },
      WRITE() {
        const [context, target, index] = accessed();
        add({ target, index, before: target.items[index], after: value(context) });
      },
      PRINT() {
        printed.push(texts[number()]);
      },
    };
    const readers = trace.events.map((name) => events[name]);
    while (at < end) readers[number()]();
    for (let open = call; open?.caller; open = open.caller) open.caller.size += open.size;
    return { ...position(), last: ended };
  }

  // After the last step comes one more position, which shows how the run ended.
  steps.push(trace.tapes.map(readTape).at(-1));
  let done = changes.length;

  function seek(position) {
    while (done > steps[position].changes) apply(changes[--done], false);
    while (done < steps[position].changes) apply(changes[done++], true);
  }

  return { steps, changes, printed, outermostCalls, seek };
};
