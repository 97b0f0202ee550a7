import { viewClassroom, type ClassroomWords } from '../../../language/en/view-classroom.js';
import { viewPanels, type PanelWords } from '../../../language/en/view-panels.js';
import { wordsIn } from '../../../language/registry.js';

const english = { ...viewPanels, ...viewClassroom };

export function classroomWords(language: string): PanelWords & ClassroomWords {
  return wordsIn('view', english, language);
}
