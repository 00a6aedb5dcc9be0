// A phone's keyboard and a browser's input methods serve only the page's own inputs. So one lies unseen
// over the game's text field, where a tap or a click gives it the focus. It is linked into the program.
{
  /** @type {HTMLInputElement | undefined} */ let input;

  const gamesKeys = ['Escape', 'Tab', 'ArrowUp', 'ArrowDown'];
  const keyOfInputMethod = 229;

  /** SDL listens on the window, and would type each key a second time. @param {KeyboardEvent} event */
  const routeKey = event => {
    const composing = event.isComposing || event.keyCode === keyOfInputMethod;
    if (!composing && gamesKeys.includes(event.key)) return;
    event.stopPropagation();
    if (composing || event.key !== 'Enter') return;
    // SDL goes by a key's place, which the keys on a screen do not have.
    event.preventDefault();
    for (const kind of ['keydown', 'keyup'])
      Module.canvas.dispatchEvent(new KeyboardEvent(kind, {key: 'Enter', code: 'Enter', keyCode: 13, bubbles: true}));
  };

  const makeInput = () => {
    const made = Object.assign(document.createElement('input'), {maxLength: 250, enterKeyHint: 'done', spellcheck: false});
    // An iPhone zooms in on an input whose text is under 16 pixels.
    made.style.cssText = 'position: fixed; box-sizing: border-box; padding: 0 8px; font: 16px system-ui, sans-serif; opacity: 0';
    // It shows while it is in use, since the browser draws what is selected or being composed.
    made.onfocus = () => made.style.opacity = '1';
    made.onblur = () => made.style.opacity = '0';
    made.onkeydown = routeKey;
    made.onkeypress = event => event.stopPropagation();
    made.oninput = () => Module.ccall('gridstep_field_edited', null, ['string'], [made.value]);
    document.body.append(made);
    return made;
  };

  /** @param {number[]} place @param {string} text @param {string} name @param {boolean} touched */
  Module.showTextInput = ([left, top, width, height], text, name, touched) => {
    const isNew = !input;
    input ??= makeInput();
    for (const [side, length] of Object.entries({left, top, width, height})) input.style.setProperty(side, `${length}px`);
    input.placeholder = input.ariaLabel = name;
    if (input.value !== text) input.value = text;
    // Android opens its keyboard for this. An iPhone waits for a tap on the input.
    if (isNew && touched) input.focus({preventScroll: true});
  };

  Module.hideTextInput = () => {
    if (!input) return;
    // Losing the focus ends a composition, and the program takes no call while it is in one.
    input.oninput = null;
    if (document.activeElement === input) Module.canvas.focus({preventScroll: true});
    input.remove();
    input = undefined;
  };
}
