// The process in which commands do their long work.
import { serveTasks } from "../bots/serve-tasks.ts";
import { COMMAND_TASKS } from "./tasks.ts";

serveTasks(COMMAND_TASKS);
