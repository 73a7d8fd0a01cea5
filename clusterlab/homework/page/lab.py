"""The Teacher page. All four panels are sent, so that a change of tab waits for nothing."""

from clusterlab.homework.page import draft as teacher_draft
from clusterlab.homework.page import marking as teacher_marking
from clusterlab.homework.page import printing as teacher_printing
from clusterlab.homework.page import setting as teacher_setting
from clusterlab.homework.page.draft import draft_of
from clusterlab.homework.page.lessons import lessons
from clusterlab.live.scene import Part, Scene
from clusterlab.live.session import PageAction, Session

ACTIONS: list[PageAction] = [
    teacher_draft.change_draft,
    teacher_draft.resume_draft,
    teacher_setting.take_board,
    teacher_setting.deal_first_hubs,
    teacher_setting.new_assignment,
    teacher_printing.download_paper,
    teacher_marking.add_hand_ins,
    teacher_marking.clear_hand_ins,
    teacher_marking.count_hand_in,
    teacher_marking.look_at,
    teacher_marking.download_marks,
]


def teacher_scene(session: Session) -> Scene:
    draft = draft_of(session)
    return {
        "draft": Part.of(draft),
        "students": Part.of(teacher_draft.students(draft)),
        "setting": Part.of(teacher_setting.setting(session)),
        "printing": Part.of(teacher_printing.printing(draft)),
        "marking": Part.of(teacher_marking.marking(session)),
        "lessons": Part.of(lessons(session.root)),
    }
