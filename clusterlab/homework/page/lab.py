"""The Teacher page. All four panels are sent, so that a change of tab waits for nothing."""

from dataclasses import dataclass

from clusterlab.course.page.lab import download_plan
from clusterlab.homework.draft import Draft
from clusterlab.homework.page import draft, hand_ins, lessons, marking, printing, setting
from clusterlab.homework.page.draft import Students
from clusterlab.homework.page.lessons import Lessons
from clusterlab.homework.page.marking import Marking
from clusterlab.homework.page.printing import Printing
from clusterlab.homework.page.setting import Setting
from clusterlab.live.lab import Lab, Sharing
from clusterlab.live.scene import Part
from clusterlab.live.session import Session


@dataclass(frozen=True)
class TeacherScene:
    draft: Part[Draft]
    students: Part[Students]
    setting: Setting
    printing: Part[Printing]
    marking: Marking
    lessons: Part[Lessons]


def teacher_scene(session: Session) -> TeacherScene:
    drafted = draft.draft_of(session)
    return TeacherScene(
        Part(drafted),
        Part(draft.students(drafted)),
        setting.setting(session),
        Part(printing.printing(drafted)),
        marking.marking(session),
        Part(lessons.lessons(session.root, session.in_classroom)),
    )


LAB = Lab(
    address="teacher",
    folder=__package__,
    title="Teacher",
    about="Set work, print it and mark it",
    group="Teach",
    scene=teacher_scene,
    actions=[
        *(draft.change_draft, draft.resume_draft, printing.download_paper, download_plan),
        *(setting.take_board, setting.deal_first_hubs, setting.new_assignment),
        *(hand_ins.add_hand_ins, hand_ins.resume_hand_ins, hand_ins.clear_hand_ins),
        *(hand_ins.count_hand_in, hand_ins.look_at, hand_ins.keep_reviews),
        *(hand_ins.download_marks, hand_ins.download_feedback, hand_ins.open_marking),
    ],
    downloads=None,
    shows_data=False,
    share=lambda _: Sharing("", "The link opens this page, with none of your class or work."),
)
