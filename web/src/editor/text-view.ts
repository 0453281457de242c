import { css, html } from "lit";
import { query } from "lit/decorators.js";
import { LabPanel } from "../lab/panel.ts";
import { base, element, longestShown, selectPlace } from "../ui/index.ts";

/** Typing is undone in bursts: a pause this long, in milliseconds, begins another. */
const burstGap = 1200;

/** The problem as text, kept in step with the board both ways. */
@element("strata-text-view")
export class TextView extends LabPanel {
  @query("textarea") private area?: HTMLTextAreaElement;
  private burst = { at: 0 };
  private written: string | null = null;
  private insisted = false;

  static override styles = [
    base,
    css`
      :host { display: flex; min-width: 0; }
      textarea { min-height: 11em !important; font-size: 0.95em; }
      .notice { align-self: flex-start; }
    `,
  ];

  async goTo(line: number, column: number): Promise<void> {
    this.insist();
    await this.updateComplete;
    if (this.area) selectPlace(this.area, line, column);
  }

  private insist(): void {
    this.insisted = true;
    this.requestUpdate();
  }

  private typed(event: Event): void {
    if (event.timeStamp - this.burst.at > burstGap) this.burst = { at: 0 };
    this.burst.at = event.timeStamp;
    this.written = (event.target as HTMLTextAreaElement).value;
    void this.model.setText(this.written, { group: this.burst });
  }

  override render() {
    const { model } = this;
    if (model.document.draft.length > longestShown && !this.insisted && model.document.draft !== this.written) {
      this.written = null;
      return html`<p class="notice small">This text is so long that showing it will slow the page.
        <button class="link" @click=${this.insist}>Show it anyway</button></p>`;
    }
    return html`<textarea aria-label="Problem text" spellcheck="false" autocapitalize="off" autocomplete="off" wrap="off"
      aria-invalid=${model.reading?.error != null} ?readonly=${!model.editable} @input=${this.typed}></textarea>`;
  }

  // Writing back what was just typed would move the caret.
  override updated(): void {
    const { draft } = this.model.document;
    if (!this.area || draft === this.written) return;
    this.area.value = this.written = draft;
  }
}
