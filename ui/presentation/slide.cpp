#include "ui/presentation/slide.h"

#include "core/analysis/variation.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/document/document_html.h"
#include "ui/shared/passage.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <Qt>

#include <numeric>

namespace rfs::ui {

namespace {

/// On one line, in the largest type up to the area's height that fits.
void drawFitted(QPainter& painter, const QRectF& area, const QString& text, bool isBold, Qt::Alignment alignment)
{
    QFont font = painter.font();
    font.setBold(isBold);
    const double size = std::max(1.0, 0.72 * area.height());
    font.setPixelSize(qRound(size));
    font.setPixelSize(
        std::max(1, static_cast<int>(size * std::clamp(area.width() / (QFontMetricsF(font).horizontalAdvance(text) + 2),
                                                       0.6, 1.0))));
    painter.setFont(font);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 2));
}

} // namespace

Slide::Slide(Session& session) : m_session(session), m_loads(new JobQueue(this))
{
    setObjectName("slide");
    setAccessibleName(tr("The mention and the models' answers"));
    setFocusPolicy(Qt::StrongFocus);
    connect(m_loads, &JobQueue::failed, &session.messages(), &Messages::announced);
    connect(&session.selection(), &MentionSelection::mentionChanged, this, [this] { setGuessing(m_guessing); });
    connect(&session.runs(), &Runs::selectedChanged, this, &Slide::refresh);
    connect(&session.runs(), &Runs::rivalsChanged, this, &Slide::refresh);
    refresh();
}

void Slide::setGuessing(bool guessing)
{
    m_guessing = guessing;
    m_revealed = 0;
    refresh();
}

bool Slide::reveal(int steps)
{
    const int wanted = m_revealed + steps;
    if (!m_guessing || wanted < 0 || wanted > 1 + sizeOf(m_cards) + m_cardsToCome) {
        return false;
    }
    m_revealed = wanted;
    refresh();
    return true;
}

void Slide::refresh()
{
    const int mention = m_session.selection().mention();
    const int form = m_session.project().data().form(mention);
    m_cards.clear();
    const Task& finest = m_session.project().corpus().scheme.tasks.front();
    if (std::vector<double> answers = answersFor(m_session.project().corpus().mentions[mention], finest);
        !answers.empty()) {
        const double people = std::accumulate(answers.begin(), answers.end(), 0.0);
        std::ranges::transform(answers, answers.begin(), [people](double count) { return count / people; });
        m_cards.push_back({tr("%1 people").arg(people), finest, answers, finest.classOf(form)});
    }
    const auto add = [&](const Run& run) {
        if (run.predicted[mention] != kNoLabel) {
            const std::span<const float> row = run.probabilities.row(mention);
            const QString title = runName(run.info);
            const auto twins = std::ranges::count_if(
                m_cards, [&](const Card& card) { return card.title == title || card.title.startsWith(title + " ("); });
            m_cards.push_back({twins == 0 ? title : QString("%1 (%2)").arg(title, QString::number(twins + 1)),
                               run.task,
                               {row.begin(), row.end()},
                               run.task.classOf(form)});
        }
    };
    if (m_session.runs().selected() != nullptr) {
        add(*m_session.runs().selected());
    }
    m_cardsToCome = 0;
    for (const std::string& id : m_session.runs().rivals()) {
        if (m_rivals.try_emplace(id).second) {
            loadRival(id);
        }
        if (const Rival& rival = m_rivals.at(id); rival.run) {
            add(*rival.run);
        } else if (rival.failure.isEmpty()) {
            ++m_cardsToCome;
        } else {
            Q_EMIT m_session.messages().announced(rival.failure);
        }
    }

    QStringList told{QTextDocumentFragment::fromHtml(textHtml()).toPlainText(), question()};
    for (int card = 0; card < sizeOf(m_cards) && isShown(card + 1); ++card) {
        told << m_cards[card].title + ": " + qs(m_cards[card].task.labels[argMax(m_cards[card].shares)]);
    }
    setAccessibleDescription(told.join('\n'));
    update();
}

void Slide::loadRival(const std::string& id)
{
    m_loads->add([this, id, workspace = m_session.project().workspace()](const Work& work) {
        const RunStore store = workspace.project().runs();
        Rival rival;
        try {
            rival.run = std::make_shared<const Run>(workspace.loadRun(store.find(id), work));
        } catch (const InputError& error) {
            rival.failure = qs(error.what());
        }
        return [this, id, rival] {
            m_rivals[id] = rival;
            refresh();
        };
    });
}

QString Slide::textHtml() const
{
    const std::vector<Mention>& mentions = m_session.project().corpus().mentions;
    const int target = m_session.selection().mention();
    const Passage passage = passageOf(m_session.project().corpus(), target, 220);
    QString html;
    int done = 0;
    for (const auto& [span, mention] : passage.mentions) {
        const bool overlaps = span.begin < passage.target.end && passage.target.begin < span.end;
        if (mention == target ||
            (span.begin >= done && !overlaps && mentions[mention].entity == mentions[target].entity)) {
            const QString words = escaped(passage.slice(span.begin, span.end));
            // The blank has one width, since a short one would give a pronoun away.
            html += escaped(passage.slice(done, span.begin)) +
                    (mention != target ? "<u>" + words + "</u>"
                     : isShown(0)      ? chipHtml("<b>&nbsp;" + words + "&nbsp;</b>",
                                                  formColour(m_session.project().data().form(target)))
                                  : chipHtml("<b>&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;?&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;</b>",
                                             tint(kGrey, 0.4)));
            done = span.end;
        }
    }
    return "<p>" + html + escaped(passage.slice(done, sizeOf(passage.text))) + "</p>";
}

QString Slide::question() const
{
    const Corpus& corpus = m_session.project().corpus();
    const Mention& mention = corpus.mentions[m_session.selection().mention()];
    const int form = m_session.project().data().form(m_session.selection().mention());
    if (isShown(0)) {
        return form == kNoLabel ? tr("The writer's expression has no label.")
                                : tr("The writer's choice: %1").arg(qs(corpus.scheme.name(form)));
    }
    const QString forms = qs(alternatives(corpus.scheme.forms));
    const QString name =
        qs(corpus.traits.hasNames ? mention.entity : corpus.entryOf(m_session.selection().mention()).article)
            .replace('_', ' ');
    return corpus.traits.hasNames || (corpus.traits.hasOneTopic && !name.isEmpty()) ? tr("%1: %2?").arg(name, forms)
                                                                                    : tr("Which form: %1?").arg(forms);
}

void Slide::paintText(QPainter& painter, const QRectF& area) const
{
    QTextDocument document;
    document.setDocumentMargin(0);
    document.setHtml(textHtml());
    document.setTextWidth(area.width());
    QFont large = font();
    for (int size = std::max(10, height() / 15); size >= 10; size -= 1 + size / 20) {
        large.setPixelSize(size);
        document.setDefaultFont(large);
        if (document.size().height() <= area.height()) {
            break;
        }
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = palette();
    painter.save();
    painter.translate(area.left(), area.top() + std::max(0.0, area.height() - document.size().height()) / 2);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

void Slide::paintCard(QPainter& painter, const QRectF& area, const Card& card, bool isShown) const
{
    painter.setPen(QPen(mutedColour(), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area, 6, 6);
    const double line = area.height() / 7.4;
    QRectF row(area.left() + line / 3, area.top() + line / 6, area.width() - 2 * line / 3, 1.15 * line);
    painter.setPen(textColour());
    drawFitted(painter, row, card.title, true, Qt::AlignHCenter);
    if (!isShown) {
        painter.setPen(mutedColour());
        drawFitted(painter, area.adjusted(0, 2.4 * line, 0, -1.8 * line), "?", true, Qt::AlignHCenter);
        return;
    }
    const int answer = argMax(card.shares);
    row = {row.left(), row.bottom() + line / 8, row.width(), 1.35 * line};
    painter.fillRect(row, classColour(card.task, answer));
    painter.setPen(textOn(classColour(card.task, answer)));
    drawFitted(painter, row.adjusted(4, 0, -4, 0),
               (card.gold == kNoLabel ? ""
                : card.gold == answer ? "✓ "
                                      : "✗ ") +
                   qs(card.task.labels[answer]),
               true, Qt::AlignHCenter);

    std::vector<int> labels(card.shares.size());
    std::iota(labels.begin(), labels.end(), 0);
    sortBy(labels, [&](int label) { return -card.shares[label]; });
    labels.resize(std::min(5, sizeOf(labels)));
    std::ranges::sort(labels);
    const double step = std::min(1.1 * line, (area.bottom() - row.bottom() - 0.4 * line) / sizeOf(labels));
    row = {row.left(), row.bottom() + line / 5, row.width(), 0.9 * step};
    painter.setPen(textColour());
    for (const int label : labels) {
        painter.fillRect(row, tint(kGrey, 0.1));
        painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width() * card.shares[label], row.height())),
                         tint(classColour(card.task, label), 0.45));
        drawFitted(painter, row.adjusted(4, 0, -2.2 * row.height(), 0), qs(card.task.labels[label]), false,
                   Qt::AlignLeft);
        drawFitted(painter, row.adjusted(0, 0, -4, 0), scoreText(100 * card.shares[label], 0) + "%", false,
                   Qt::AlignRight);
        row.translate(0, step);
    }
}

void Slide::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const double gap = width() / 50.0;
    const QRectF all = QRectF(rect()).adjusted(gap, gap / 2, -gap, -gap / 2);
    const double cards = m_cards.empty() ? 0 : 0.4 * all.height();
    const QRectF asked(all.left(), all.bottom() - cards - 0.1 * all.height(), all.width(), 0.075 * all.height());
    paintText(painter, {all.topLeft(), asked.topRight()});
    painter.setPen(isShown(0) ? textColour() : palette().link().color());
    drawFitted(painter, asked, question(), true, Qt::AlignHCenter);
    const int count = sizeOf(m_cards);
    const double each = (all.width() + gap) / std::max(2, count);
    for (int card = 0; card < count; ++card) {
        paintCard(painter,
                  {all.center().x() + gap / 2 + (card - count / 2.0) * each, all.bottom() - cards, each - gap, cards},
                  m_cards[card], isShown(card + 1));
    }
}

} // namespace rfs::ui
