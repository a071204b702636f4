import { ActionButton, type SubmitButtonProps } from './Form.tsx';

interface BuyButtonProps extends Omit<SubmitButtonProps, 'name' | 'value'> {
  /** The checkout page of what is bought. */
  checkout: string;
  values?: Record<string, string>;
}

/** Starts a purchase. The checkout page sends a signed-out visitor to sign in and back. */
export const BuyButton = ({ checkout, ...button }: BuyButtonProps) => (
  <ActionButton name="buy" instance={checkout} action={checkout} {...button} />
);
