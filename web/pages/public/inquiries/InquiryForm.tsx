import { Send } from 'lucide-react';
import { topicNames, topics, type Inquiry } from '../../../../domain/inquiries/inquiry.ts';
import { sizes } from '../../../../domain/shared/limits.ts';
import {
  Form,
  Grid,
  optionsOf,
  SelectField,
  SubmitButton,
  TextArea,
  TextField,
} from '../../../components/index.ts';

export type InquiryDraft = Pick<Inquiry, 'name' | 'email' | 'organization' | 'topic'>;

const topicOptions = optionsOf(topics, topicNames);

export const InquiryForm = ({ draft }: { draft: InquiryDraft }) => (
  <Form name="inquiry">
    <Grid>
      <TextField
        name="name"
        label="Your name"
        required
        autoComplete="name"
        defaultValue={draft.name}
      />
      <TextField
        name="email"
        label="Your email"
        type="email"
        required
        autoComplete="email"
        defaultValue={draft.email}
      />
      <TextField
        name="organization"
        label="Organization"
        optional
        autoComplete="organization"
        defaultValue={draft.organization}
      />
      <SelectField name="topic" label="Topic" options={topicOptions} defaultValue={draft.topic} />
    </Grid>
    <TextArea name="message" label="Message" required rows={8} maxLength={sizes.text} />
    {/* People never see this field, and programs that fill in every field give themselves away. */}
    <div hidden>
      <TextField name="homepage" label="Leave this empty" autoComplete="off" tabIndex={-1} />
    </div>
    <SubmitButton icon={Send} busy="Sending...">
      Send Message
    </SubmitButton>
  </Form>
);
