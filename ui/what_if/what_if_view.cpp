#include "ui/what_if/what_if_view.h"

#include "core/analysis/run_reading.h"
#include "core/base/text.h"
#include "core/features/windows.h"
#include "core/report/explanation_exhibit.h"
#include "ui/shared/frame_html.h"
#include "ui/shared/layouts.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/what_if/what_if_html.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

#include <utility>

namespace rfs::ui {

namespace {

WhatIf withNumbers(WhatIf answer, const Reading& reading, const EntityNumbers& numbers)
{
    const ModelInput read = std::exchange(answer.input, numbers.shown(answer.input, reading));
    for (std::string& token : answer.unknown) {
        const auto found = std::ranges::find(read.tokens(), token, &Token::text);
        token = found == read.tokens().end() ? token : answer.input.tokens()[found - read.tokens().begin()].text;
    }
    return answer;
}

} // namespace

WhatIfView::WhatIfView(Session& session)
    : Panel(session), m_editor(new MarkupEditor), m_status(plainLabel()), m_original(new QTextBrowser),
      m_edited(new QTextBrowser), m_rewritten(new QTextBrowser), m_figure(new FigureSource(m_edited)),
      m_jobs(new JobQueue(this))
{
    m_status->setObjectName("whatIfStatus");
    m_original->setObjectName("whatIfOriginal");
    m_original->setAccessibleName(tr("The answer for the original"));
    m_edited->setObjectName("whatIfEdited");
    m_edited->setAccessibleName(tr("The answer for the edit"));
    auto* bar = new FlowLayout;
    createButtons(bar);
    auto* sides = new QSplitter;
    sides->addWidget(m_original);
    sides->addWidget(m_edited);
    sides->setSizes({1000, 1000});
    auto* rows = new QSplitter(Qt::Vertical);
    m_rewritten->setObjectName("whatIfRewritten");
    m_rewritten->setAccessibleName(tr("The text in the model's words"));
    m_rewritten->setMinimumHeight(2 * fontMetrics().lineSpacing() + 14);
    m_rewritten->hide();
    auto* texts = new QSplitter;
    texts->addWidget(m_editor);
    texts->addWidget(m_rewritten);
    texts->setSizes({1000, 1000});
    rows->addWidget(texts);
    rows->addWidget(sides);
    rows->setSizes({2000, 8000});
    rows->setChildrenCollapsible(false);
    m_editor->setMinimumHeight(2 * fontMetrics().lineSpacing() + 14);
    auto* layout = new QVBoxLayout(content());
    layout->addLayout(bar);
    layout->addWidget(rows, 1);
    layout->addWidget(m_status);
    setFocusProxy(m_editor);

    connect(m_editor, &QPlainTextEdit::textChanged, this, &WhatIfView::ask);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (m_target >= 0 && m_editor->source() == m_source && m_editor->targetIn(m_text) != m_target) {
            ask();
        }
    });
    connect(m_jobs, &JobQueue::failed, this, &WhatIfView::showFault);
    connect(&session.runs(), &Runs::selectedChanged, this, [this] {
        m_jobs->cancel();
        m_originals.clear();
    });
    const auto forget = [this] {
        m_jobs->cancel();
        m_scenario.reset();
        m_wordsRun.clear();
        m_writer.reset();
        m_subject.first = m_target = -1;
    };
    connect(&session.project(), &OpenProject::closing, this, forget);
    connect(&session.project(), &OpenProject::mentionsEdited, this, forget);
    connect(&session.messages(), &Messages::editWanted, this, [this](const QString& source, int target) {
        setControls({{"text", source.toStdString()}, {"target", std::to_string(target + 1)}});
    });
    refreshOn(&MentionSelection::mentionChanged, &Runs::selectedChanged);
}

void WhatIfView::createButtons(QLayout* bar)
{
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(plainTip(tip));
        bar->addWidget(button);
        action ? static_cast<void>(connect(button, &QToolButton::clicked, this, action))
               : button->setPopupMode(QToolButton::InstantPopup);
        return button;
    };
    const auto otherEntities = [this]() -> const std::vector<std::string>& {
        return m_otherEntities = m_otherEntities.empty() ? m_scenario->strangers() : m_otherEntities;
    };
    QToolButton* swap =
        add("swapEntity", tr("&Swap entity"), tr("Put another entity in this one's place; each click tries the next"),
            [=, this] {
                swapFor(otherEntities().empty() ? "Someone" : otherEntities()[m_swaps++ % otherEntities().size()]);
            });
    swap->setPopupMode(QToolButton::MenuButtonPopup);
    swap->setMenu(new QMenu(swap));
    connect(swap->menu(), &QMenu::aboutToShow, this, [=, this] {
        swap->menu()->clear();
        for (const std::string& entity : otherEntities()) {
            swap->menu()->addAction(withoutMnemonics(qs(entity)), this, [this, entity] { swapFor(entity); });
        }
    });
    m_remove =
        add("removeAntecedent", tr("Remove &antecedent"), tr("Replace this entity's previous mention by “something”"),
            [this] { apply(withoutAntecedent(m_source, m_target).value()); });
    m_edits = {swap, m_remove,
               add("insertSentence", tr("&Insert sentence"), tr("Put a sentence before this mention's"),
                   [this] { apply(withSentenceBefore(m_source, m_target)); })};
    QToolButton* mark =
        add("markWords", tr("Mar&k words as"), tr("Select words in the text, then say which entity they refer to"), {});
    mark->setMenu(new QMenu(mark));
    connect(mark->menu(), &QMenu::aboutToShow, this, [this, mark] { fillMarkMenu(mark->menu()); });
    add("newText", tr("&New text"), tr("Start from an empty text"), [this] {
        m_editor->replaceSource({});
        m_editor->setFocus();
        ask();
    });
    add("resetText", tr("&Original"), tr("Go back to the corpus's text"), [this] { reset(); });
}

void WhatIfView::fillMarkMenu(QMenu* menu)
{
    menu->clear();
    const std::string words = m_editor->selectedWords();
    if (words.empty()) {
        menu->addAction(tr("First select some words in the text"))->setEnabled(false);
        return;
    }
    const std::vector<std::string>& all = session().project().index().entities();
    const auto named = std::ranges::find(all, folded(words), [](const std::string& entity) { return folded(entity); });
    std::vector entities{entityToken(named != all.end() ? *named : words).text};
    // The nearest first, since a long text has hundreds.
    std::vector<Marking> near = m_text.markings;
    sortBy(near,
           [at = m_editor->textCursor().position()](const Marking& one) { return std::abs(one.source.begin - at); });
    for (const Marking& marking : near) {
        if (entities.size() < 15 && !contains(entities, marking.entity)) {
            entities.push_back(marking.entity);
        }
    }
    for (const std::string& entity : entities) {
        const bool isNew = std::ranges::find(near, entity, &Marking::entity) == near.end();
        menu->addAction((isNew ? tr("%1 (new here)") : "%1").arg(withoutMnemonics(qs(entity))), this,
                        [this, entity] { m_editor->markSelectionAs(entity); });
    }
}

void WhatIfView::refresh()
{
    if (!requireRun(tr("Train a model, then edit a text and watch its prediction change."))) {
        return;
    }
    if (!session().runs().model()->readsTexts()) {
        showHint(tr("This run was imported, so its model cannot be asked about an edited text. Choose a run that was "
                    "trained here."));
        return;
    }
    const std::pair subject(session().selection().mention(), session().runs().trainingSelection());
    if (subject == m_subject) {
        ask();
        return;
    }
    try {
        const LabelledCorpus& data = session().project().data();
        m_numbers = std::make_shared<const EntityNumbers>(data, data.corpus().mentions[subject.first].document);
        m_scenario = std::make_shared<const Scenario>(data, subject.second, subject.first, m_numbers->aliases());
    } catch (const InputError& error) {
        m_subject.first = -1;
        showHint(tr("This text cannot be edited. %1").arg(qs(error.problem().cause)));
        return;
    }
    m_originals.clear();
    m_otherEntities.clear();
    std::exchange(m_subject, subject).first == subject.first ? ask() : reset();
}

void WhatIfView::reset()
{
    m_swaps = 0;
    apply({m_scenario->original().source, m_scenario->target()});
}

void WhatIfView::swapFor(const std::string& entity)
{
    apply(withEntitySwapped(m_source, m_target, entity,
                            !session().project().corpus().traits.hasNames && !typeInId(entity).empty()));
}

void WhatIfView::apply(const EditedText& edit)
{
    if (edit.source != m_editor->source()) {
        m_editor->replaceSource(edit.source);
    }
    const MarkedText text = readMarkedText(m_editor->source());
    m_editor->moveInto(text.markings[std::clamp(edit.target, 0, sizeOf(text.markings) - 1)]);
    ask();
}

void WhatIfView::ask()
{
    m_jobs->cancel();
    if (!m_scenario || session().runs().selected() == nullptr || !session().runs().model()->readsTexts()) {
        return;
    }
    m_source = m_editor->source();
    try {
        m_text = readMarkedText(m_source);
        m_target = m_editor->targetIn(m_text);
    } catch (const BracketError& error) {
        m_target = -1;
        m_editor->markFault(error.offset());
        showFault(qs(error.what()));
        return;
    }
    for (QWidget* button : m_edits) {
        button->setEnabled(m_target >= 0);
    }
    m_remove->setEnabled(m_target >= 0 && withoutAntecedent(m_source, m_target));
    m_jobs->add([this, source = m_source, target = m_target, scenario = m_scenario, known = m_originals,
                 data = session().project().data(), model = session().runs().model()](const Work& work) {
        const Work alone{work.progress};
        const Reading reading = scenario->read(source);
        const WhatIf edited = askWhatIf(reading, target, data.features(), *model, alone);
        const int same = reading.origins[target];
        const int origin = same >= 0 && scenario->original().inputs[same].context ? same : scenario->target();
        const WhatIf original = known.contains(origin) ? known.at(origin)
                                : source == scenario->original().source
                                    ? edited
                                    : askWhatIf(scenario->original(), origin, data.features(), *model, alone);
        return [=, this] {
            m_originals.try_emplace(origin, original);
            display(reading, target, withNumbers(edited, reading, *m_numbers), origin,
                    withNumbers(original, scenario->original(), *m_numbers));
            rewrite(reading, target, edited);
        };
    });
}

void WhatIfView::display(const Reading& reading, int target, const WhatIf& edited, int origin, const WhatIf& original)
{
    const auto fill = [](QTextBrowser* side, const QString& html) {
        const int scrolled = side->verticalScrollBar()->value();
        side->setHtml(html);
        side->verticalScrollBar()->setValue(scrolled);
    };
    fill(m_original, whatIfHtml(session(), tr("Original:"), m_scenario->original(), origin, original, &edited));
    fill(m_edited, whatIfHtml(session(), tr("Edited:"), reading, target, edited, &original));
    m_edited->setEnabled(true);
    m_editor->decorate(reading.text, target, edited.unknown);
    m_status->setPalette({});
    m_status->setText(edited.unknown.empty()
                          ? tr("Type to change the text, or click into another mention.") + " " +
                                (session().runs().selected()->info.readsNaturalText()
                                     ? tr("The model reads the other mentions' words, never the target's.")
                                     : tr("The model reads entities, never their words."))
                          : tr("The model never saw: %1").arg(qs(joined(edited.unknown, ", "))));
    m_figure->offer({});
    const ModelInput read = asReadBy(session().runs().selected()->info, edited.input);
    if (edited.explanation.method != Explanation::Method::Path) {
        m_figure->offer([edited, read, form = session().runs().selected()->task.labels[argMax(edited.probabilities)]] {
            return explanationExhibit(read, edited.explanation, form);
        });
    }
}

void WhatIfView::rewrite(const Reading& reading, int target, const WhatIf& edited)
{
    const RunInfo* run = session().runs().wordsRun();
    m_rewritten->setVisible(run != nullptr);
    if (run == nullptr) {
        return;
    }
    if (std::exchange(m_wordsRun, run->id) != run->id) {
        m_writer = std::make_shared<std::optional<WordWriter>>();
    }
    const Run& selected = *session().runs().selected();
    m_jobs->add([=, this, run = *run, writer = m_writer, workspace = session().project().workspace(),
                 task = selected.task, leads = selected.info.id != run->id](const Work& work) -> std::function<void()> {
        const auto refusal = [this](const std::exception& error) {
            return [this, fault = qs(error.what())] { m_rewritten->setPlainText(fault); };
        };
        try {
            const WordWriter& own = *writer ? **writer : writer->emplace(workspace, run, WritingRequest(), work);
            const TextFrame frame =
                own.rewrite(reading, target, edited, leads ? &task : nullptr, {work.progress}).frame;
            return [=, this] {
                const auto lookOf = [&](int place) { return PlaceLook{frame.places[place].mention == target}; };
                m_rewritten->setHtml("<b>" + tr("As the model “%1” would word it:").arg(runName(run).toHtmlEscaped()) +
                                     "</b> " + frameHtml(frame, lookOf));
                m_rewritten->setEnabled(true);
            };
        } catch (const InputError& error) {
            return refusal(error);
        } catch (const UsageError& error) {
            return refusal(error);
        }
    });
}

void WhatIfView::showFault(const QString& text)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, warningColour());
    m_status->setPalette(palette);
    m_status->setText(text);
    m_edited->setEnabled(false);
    m_rewritten->setEnabled(false);
    m_figure->offer({});
    for (QWidget* button : m_edits) {
        button->setEnabled(false);
    }
}

Panel::Controls WhatIfView::controls() const
{
    return m_scenario && m_target >= 0 ? Controls{{"text", m_source}, {"target", std::to_string(m_target + 1)}}
                                       : Controls();
}

void WhatIfView::setControls(const Controls& controls)
{
    if (!m_scenario) {
        return;
    }
    reset();
    try {
        if (controls.contains("text") && controls.contains("target") &&
            !readMarkedText(controls.at("text")).markings.empty()) {
            apply({controls.at("text"), parseInteger(controls.at("target")).value_or(1) - 1});
        }
    } catch (const BracketError& error) {
        showFault(qs(error.what()));
    }
}

} // namespace rfs::ui
