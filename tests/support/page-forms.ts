import { parse } from 'node-html-parser';

const samples = {
  email: 'sample@example.org',
  date: '2027-09-14',
  time: '18:00',
  number: '5',
  url: 'https://example.org/',
  password: 'a long sample password',
};

function valueOf(control) {
  const { name, type = 'text', value, inputmode } = control.attributes;
  if (type === 'file') return new File(['Email\nsample@example.org\n'], 'sample.csv');
  if (type === 'checkbox') return value ?? 'on';
  if (control.tagName === 'SELECT') {
    return (
      (
        control.querySelector('option[selected]:not([value=""])') ??
        control.querySelector('option:not([value=""])')
      )?.attributes.value ?? ''
    );
  }
  if (name === 'endTime') return '19:30';
  const shown = control.tagName === 'TEXTAREA' ? control.text : value;
  if (type === 'hidden') return shown ?? '';
  return shown || (samples[type] ?? (inputmode ? '5' : 'Sample text'));
}

/** Each form that a page posts, filled in with what it shows or with a plausible value. */
export function formsOn(url, html) {
  return parse(html)
    .querySelectorAll('form[method="post"]')
    .map((form) => {
      const controls = form.querySelectorAll('input[name], select[name], textarea[name]');
      const { _form: name, ...fields } = Object.fromEntries(
        controls.map((control) => [control.attributes.name, valueOf(control)]),
      );
      return { action: form.attributes.action ?? url, name, fields };
    });
}

/** The names of the fields that a declared form reads. */
export const fieldsOf = ({ schema }) => Object.keys((schema.in ?? schema).shape ?? {});
