import type { Person } from './person.ts';
import type { Session } from './session.ts';

export interface PersonStore {
  add(person: Person): Promise<void>;
  update(id: string, changes: Partial<Omit<Person, 'id'>>): Promise<void>;
  find(id: string): Promise<Person | undefined>;
  /** Takes a normalized address. */
  findByEmail(email: string): Promise<Person | undefined>;
}

export interface SessionStore {
  add(session: Session): Promise<void>;
  findWithPerson(tokenDigest: string): Promise<{ session: Session; person: Person } | undefined>;
}

export interface AccountPorts {
  people: PersonStore;
  sessions: SessionStore;
}
