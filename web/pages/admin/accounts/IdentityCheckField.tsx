import { TextField } from '../../../components/index.ts';

export const IdentityCheckField = () => (
  <TextField
    name="identityCheck"
    label="How you made sure it is them"
    required
    autoComplete="off"
    hint="Such as “Called the number on file”. It goes in the audit log."
  />
);
