// The script of dist/site.html.
import type { SitePageData } from "../data/pages";
import { Names } from "../shell/name";
import { Problem } from "../shell/problem";
import { Field } from "../site/field";
import { Site } from "../site/site";
import site from "../styles/site.css";
import tables from "../styles/tables.css";
import { fillWindow, readPageData } from "./page";

const data = readPageData<SitePageData | null>();
const field = data && new Field(data);
const advice = "this is the site's empty template. `arena report DIR` writes a tournament's own.";
fillWindow(
  field ? (
    <Names among={field.names}>
      <Site field={field} />
    </Names>
  ) : (
    <Problem title="No results" causes={[advice]} />
  ),
  site + tables,
);
