import type { Details } from './details.ts';
import type { Story } from './story.ts';

export interface Content {
  details: () => Promise<Details>;
  story: () => Promise<Story>;
  saveDetails: (details: Details) => Promise<void>;
  saveStory: (story: Story) => Promise<void>;
}

export interface ContentPorts {
  content: Content;
}
