import { itReportsWhatIsRefused } from "./failing-expressions";

itReportsWhatIsRefused("language/invalid-template");
